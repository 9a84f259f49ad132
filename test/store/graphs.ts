import type { Argument, DocumentGraph, EntityChain, Mention, Via } from "../../src/extraction/documentGraph.js";
import type { EntityType } from "../../src/ontology/entityTypes.js";
import { documentId } from "../../src/store/ids.js";
import type { NewDocument } from "../../src/store/store.js";
import type { DateValue, MoneyValue } from "../../src/text/values.js";

export function newDocument(collection: string, externalId: string, fields: Partial<NewDocument> = {}): NewDocument {
  const blank = { title: null, url: null, metadata: null, date: null, wikidata: false, contentHash: "first" };
  return { id: documentId(collection, externalId), collection, externalId, ...blank, ...fields };
}

const JUNE: DateValue = { iso: "2019-06", precision: "MONTH", earliest: "2019-06-01", latest: "2019-06-30" };
const PRICE: MoneyValue = { amount: 40_000_000, currency: "USD" };

/** A graph written by hand that has every kind of record and link. The bride's name is free. */
export function story(bride = "Zoë Halvorsen", modelVersion = "model-1"): { text: string; graph: DocumentGraph } {
  const lines = [
    `${bride} runs a shipyard.`,
    "She married Tomas Okafor in June 2019.",
    "The wedding was in Lisbon.",
    "The couple will buy Nordkai for $40 million.",
  ];
  const text = lines.join(" ");
  const sentences = lines.map((line, index) => {
    const start = text.indexOf(line);
    return { index, text: line, start, end: start + line.length };
  });
  const span = (sentence: number, words: string) => {
    const start = text.indexOf(words, sentences[sentence]?.start);
    return { start, end: start + words.length, text: words, sentence, confidence: 0.9 };
  };
  const mention = (key: string, chain: string, sentence: number, words: string, type: EntityType): Mention => ({
    ...span(sentence, words),
    key,
    chain,
    type,
    form: ({ she: "PRONOUN", couple: "NOMINAL", june: "VALUE", price: "VALUE" } as const)[key] ?? "NAME",
    date: type === "TIME" ? JUNE : null,
    money: type === "MONEY" ? PRICE : null,
  });
  const mentions = [
    mention("bride", "bride", 0, bride, "PERSON"),
    mention("she", "bride", 1, "She", "PERSON"),
    mention("tomas", "tomas", 1, "Tomas Okafor", "PERSON"),
    mention("june", "june", 1, "June 2019", "TIME"),
    mention("lisbon", "lisbon", 2, "Lisbon", "GPE"),
    mention("couple", "couple", 3, "The couple", "PERSON"),
    mention("nordkai", "nordkai", 3, "Nordkai", "ORGANIZATION"),
    mention("price", "price", 3, "$40 million", "MONEY"),
  ];
  const entityChains = mentions
    .filter(({ key, chain }) => key === chain)
    .map(({ key, text: name, type, form, date, money }): EntityChain => {
      const own = mentions.filter(({ chain }) => chain === key).map(({ key }) => key);
      const members = key === "couple" ? ["bride", "tomas"] : [];
      const [named, confidence] = form === "NAME" ? [true, 0.9] : [false, 0.6];
      return { key, name, type, named, confidence, mentions: own, namingMention: key, members, date, money };
    });
  const argument = (role: string, chain: string, eventMention: string | null, via: Via = "LOCAL", mention = chain) => {
    const { name = "", date = null, money = null } = entityChains.find(({ key }) => key === chain) ?? {};
    const links = { chain, mention, namingMention: chain, eventMention };
    return { role, name, via, confidence: 0.8, date, money, ...links } satisfies Argument;
  };
  const wedding = (spouse: string, time: string, place: string): Argument[] => [
    argument(spouse, "bride", "married", "ENTITY_COREFERENCE", "she"),
    argument(spouse, "tomas", "married"),
    argument(time, "june", "married"),
    argument(place, "lisbon", "wedding", "EVENT_COREFERENCE"),
  ];
  const purchase = (buyer: string, thing: string, price: string): Argument[] => [
    argument(thing, "nordkai", "buy"),
    argument(buyer, "tomas", "buy", "GROUP_MEMBER", "couple"),
    argument(price, "price", "buy"),
  ];
  const realis = { polarity: "POSITIVE", modality: "ASSERTED", genericity: "SPECIFIC" } as const;
  const marry = { ...realis, type: "Life.Marry", tense: "PAST_OR_PRESENT", event: "marry" } as const;
  const transfer = { ...realis, type: "Transaction.Transfer-Ownership", tense: "FUTURE", event: "deal" } as const;
  const married = {
    status: "ASSERTED",
    confidence: 0.85,
    evidence: [0, 1, 2],
    crossSentence: true,
    date: JUNE,
  } as const;
  const bought = {
    status: "PLANNED",
    confidence: 0.1 + 0.2,
    evidence: [1, 3],
    crossSentence: true,
    date: null,
  } as const;
  const marryArguments = wedding("Person", "Time", "Place");
  const dealArguments = purchase("Buyer", "Artifact", "Price");

  const graph: DocumentGraph = {
    modelVersion,
    sentences,
    mentions,
    entityChains,
    eventMentions: [
      { ...marry, ...span(1, "married"), key: "married", arguments: marryArguments.slice(0, 3) },
      { ...marry, ...span(2, "wedding"), key: "wedding", arguments: marryArguments.slice(3) },
      { ...transfer, ...span(3, "buy"), key: "buy", arguments: [argument("Buyer", "couple", "buy")] },
    ],
    events: [
      {
        ...married,
        key: "marry",
        type: marry.type,
        generic: false,
        mentions: ["married", "wedding"],
        arguments: marryArguments,
      },
      { ...bought, key: "deal", type: transfer.type, generic: false, mentions: ["buy"], arguments: dealArguments },
    ],
    binaryRelations: [],
    relations: [
      {
        ...married,
        key: "marriage",
        type: "marriage",
        ended: false,
        events: ["marry"],
        basis: [marry.type, "spouse"],
        arguments: wedding("spouse", "date", "place"),
      },
      {
        ...bought,
        key: "acquisition",
        type: "acquisition",
        ended: false,
        events: ["deal"],
        basis: [transfer.type],
        arguments: purchase("buyer", "acquired", "price"),
      },
      {
        ...bought,
        key: "location",
        type: "location",
        status: "UNCERTAIN",
        evidence: [3],
        crossSentence: false,
        ended: true,
        events: [],
        basis: [],
        arguments: [argument("located", "nordkai", null), argument("place", "lisbon", null, "IMPLICIT")],
      },
    ],
  };
  return { text, graph };
}

/** The story told many times over, as one long document. */
export function saga(times: number): { text: string; graph: DocumentGraph } {
  const { text, graph } = story();
  const keys = ["key", "chain", "event", "events", "mention", "mentions", "namingMention", "eventMention", "members"];
  const json = JSON.stringify(graph);
  const copies = Array.from({ length: times }, (_, copy): DocumentGraph => {
    const shift = (field: string, value: unknown): unknown => {
      if (Array.isArray(value)) return value.map((item) => shift(field, item));
      if (typeof value === "string") return keys.includes(field) ? `${value}${copy}` : value;
      if (typeof value !== "number") return value;
      if (["start", "end"].includes(field)) return value + copy * (text.length + 1);
      return ["index", "sentence", "evidence"].includes(field) ? value + copy * graph.sentences.length : value;
    };
    return JSON.parse(json, shift);
  });
  const lists = Object.entries(graph).map(([field, value]) => [
    field,
    Array.isArray(value) ? copies.flatMap((copy) => Reflect.get(copy, field)) : value,
  ]);
  return { text: Array(times).fill(text).join(" "), graph: Object.fromEntries(lists) };
}
