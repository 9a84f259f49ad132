import type { Argument, DocumentGraph, Mention, Relation, Status } from "../../../src/extraction/documentGraph.js";
import { acceptDocument } from "../../../src/knowledge/acceptDocument.js";
import type { Entry } from "../../../src/knowledge/archive.js";
import type { EntityType } from "../../../src/ontology/entityTypes.js";
import type { DateValue, MoneyValue } from "../../../src/text/values.js";
import { story } from "../../store/graphs.js";

type Filler = readonly [
  role: string,
  type: EntityType,
  name: string,
  value?: { date: DateValue } | { money: MoneyValue },
];

export interface Report {
  readonly id: string;
  readonly date?: string;
  readonly title?: string;
  readonly type: string;
  readonly status?: Status;
  readonly confidence?: number;
  readonly fillers: readonly Filler[];
}

/** A document of one sentence that states one relation. */
export function report(collection: string, { id, date, title, fillers, ...stated }: Report): Entry {
  const text = `Report ${id} is about ${fillers.map(([, , name]) => name).join(" and ")}.`;
  const mentions = fillers.map(([, type, name, value], at): Mention => {
    const start = text.indexOf(name, id.length + 7);
    const form = value || ["JOB", "CRIME"].includes(type) ? "VALUE" : "NAME";
    const place = { start, end: start + name.length, text: name, sentence: 0 };
    return { ...place, key: `m${at}`, chain: `c${at}`, type, form, confidence: 0.9, date: null, money: null, ...value };
  });
  const all = mentions.map(({ key, chain, text: name, date, money }, at): Argument => ({
    ...{ role: fillers[at]![0], chain, name, date, money, via: "LOCAL", confidence: 0.9 - at / 100 },
    ...{ mention: key, namingMention: key, eventMention: null },
  }));
  const relation: Relation = {
    ...{ key: "r", status: "ASSERTED", confidence: 0.8, ...stated, arguments: all, evidence: [0] },
    ...{ crossSentence: false, ended: false, events: [], basis: [] },
    date: all.find(({ date }) => date)?.date ?? null,
  };
  const graph: DocumentGraph = {
    ...{ modelVersion: "model-1", mentions, eventMentions: [], events: [], binaryRelations: [], relations: [relation] },
    sentences: [{ index: 0, text, start: 0, end: text.length }],
    entityChains: mentions.map(({ key, chain, text: name, type, form, date, money }) => ({
      ...{ key: chain, name, type, named: form === "NAME", confidence: 0.9, date, money },
      ...{ mentions: [key], namingMention: key, members: [] },
    })),
  };
  return {
    ...acceptDocument({ text, collection, externalId: id, date, title, url: `https://example.com/${id}` }),
    graph,
  };
}

export const company = (role: string, name: string): Filler => [role, "ORGANIZATION", name];
export const sum = (role: string, amount: number, currency: string | null = "USD"): Filler => [
  role,
  "MONEY",
  `${amount} ${currency ?? "pesos"}`,
  { money: { amount, currency } },
];
export const year = (role: string, iso: string): Filler => [
  role,
  "TIME",
  iso,
  { date: { iso, precision: "YEAR", earliest: `${iso}-01-01`, latest: `${iso}-12-31` } },
];

export const DEAL = [company("buyer", "Kelvara Systems"), company("acquired", "Brightmoor Labs")];

/** Documents that between them fill every kind of column. Five report one deal, at two prices. */
export function newsroom(collection: string): Entry[] {
  const deal = { type: "acquisition", fillers: [...DEAL, sum("price", 45e6)] };
  const sellers = [company("seller", "Ostrava Capital"), company("seller", "Fennick Partners")];
  const parties = ["Aldous Rail", "Borealis Freight", "Corvid Ports", "Dunmore Air"];
  const reports: Report[] = [
    {
      ...deal,
      id: "rumour",
      date: "2021-07-01",
      status: "UNCERTAIN",
      confidence: 0.99,
      fillers: [...DEAL, sum("price", 30e6)],
    },
    { ...deal, id: "undated", confidence: 0.99 },
    { ...deal, id: "early", date: "2021-06-01", confidence: 0.95 },
    { ...deal, id: "unsure", date: "2021-07-01", confidence: 0.6 },
    { ...deal, id: "closed", date: "2021-07-01", fillers: [...deal.fillers, ...sellers, year("date", "2021")] },
    { id: "merger", type: "merger", status: "PLANNED", fillers: parties.map((name) => company("party", name)) },
    {
      ...{ id: "refund", type: "payment", date: "2020-02-29", title: 'Ærø, "the isle"\nof 🚢', confidence: 0.5 },
      fillers: [
        company("giver", "O'Brien & Sons"),
        company("recipient", "Aldous Rail"),
        sum("amount", -12.5, null),
        sum("amount", 1e21),
      ],
    },
    {
      ...{ id: "job", type: "employment", title: "" },
      fillers: [
        ["person", "PERSON", "Mara Lind"],
        company("organization", "Kelvara Systems"),
        ["position", "JOB", "chair / CEO's aide"],
        year("start", "2004"),
        year("end", "2010"),
      ],
    },
    { id: "born", type: "P569", fillers: [["subject", "PERSON", "Mara Lind"], year("object", "1971")] },
    {
      id: "founded",
      type: "P112",
      fillers: [company("subject", "Kelvara Systems"), ["object", "PERSON", "Mara Lind"]],
    },
    { id: "alias", type: "location", fillers: [company("located", "Kelvara Systems Inc."), ["place", "GPE", "Turku"]] },
  ];
  const { text, graph } = story();
  return [
    ...reports.map((one) => report(collection, one)),
    { ...acceptDocument({ text, collection, externalId: "story", date: "2019-07-01", metadata: { desk: 4 } }), graph },
    { ...acceptDocument({ text, collection, externalId: "unread" }), graph: null },
  ];
}

/** Unread documents, which are quick to store. */
export function blanks(collection: string, count: number, titleOf: (at: number) => string | null = String): Entry[] {
  return Array.from({ length: count }, (_, at) => {
    const input = { text: "Nothing has happened.", collection, externalId: `blank-${at}`, title: titleOf(at) };
    return { ...acceptDocument(input), graph: null };
  });
}
