import type { DocumentGraph, Statement } from "../../src/extraction/documentGraph.js";
import { buildGraph } from "../../src/extraction/graph/buildGraph.js";
import { PlacedText } from "../../src/extraction/graph/placedText.js";
import { applyCues } from "../../src/extraction/reading/applyCues.js";
import type { ReadMention, ReadTrigger } from "../../src/extraction/reading/reading.js";
import { withoutMisreadings } from "../../src/extraction/reading/withoutMisreadings.js";
import { BUILT_IN, type Ontology } from "../../src/ontology/ontology.js";
import { MappedText } from "../../src/text/mappedText.js";
import { splitSentences } from "../../src/text/sentences.js";

const TYPES = { P: "PERSON", O: "ORGANIZATION", G: "GPE", F: "FACILITY", V: "VEHICLE", W: "WEAPON", X: "OTHER" };
const VALUES = { T: "TIME", M: "MONEY", J: "JOB", C: "CRIME", S: "PENALTY" };

/**
 * The graph that the rules make of a labelled text, so that they are tested apart from any model.
 *
 * `[Ana|P1]` is a name and `[she|p1]` refers to it; `{wed|1}` is a trigger. Each line is
 * `N Type [=EarlierTrigger] [flag] Role=ID ...` or `R relation HEAD TAIL`.
 */
export function labelled(marked: string, ...lines: string[]) {
  return labelledWith(BUILT_IN, marked, ...lines);
}

export function labelledWith(ontology: Ontology, marked: string, ...lines: string[]) {
  const { text, core } = labelledReading(ontology, marked, ...lines);
  return buildGraph(text, core, null, ontology);
}

export function labelledReading(ontology: Ontology, marked: string, ...lines: string[]) {
  const mentions: (ReadMention & { id: string })[] = [];
  const spans = new Map();
  const sure = { confidence: 1, chainConfidence: 1 };
  let removed = 0;
  const text = marked.replace(/[[{]([^|]+)\|(\w+)[\]}]/g, (mark, words, id, at) => {
    const span = { start: at - removed, end: at - removed + words.length, text: words, ...sure };
    removed += mark.length - words.length;
    const letter = id[0].toUpperCase();
    const pronoun = /^(?:he|she|it|they|his|her|their|its)$/i.test(words);
    const form = letter in VALUES ? "VALUE" : letter === id[0] ? "NAME" : pronoun ? "PRONOUN" : "NOMINAL";
    const type = { ...TYPES, ...VALUES }[letter];
    if (mark[0] === "{") spans.set(id, span);
    else mentions.push({ ...span, kind: "mention", type, form, chain: Number(id.slice(1)), id: id.toUpperCase() });
    return words;
  });

  const sentences = splitSentences(text);
  const sentenceOf = ({ start }) => sentences.findIndex(({ end }) => end > start);
  const distance = (a, b) => 1000 * Math.abs(sentenceOf(a) - sentenceOf(b)) + Math.abs(a.start - b.start);
  const nearest = (id, to) =>
    mentions.filter((one) => one.id === id).sort((a, b) => distance(a, to) - distance(b, to))[0];
  const triggers: ReadTrigger[] = [];
  const [roles, relations] = [[], []];
  for (const [first, name, ...rest] of lines.map((line) => line.split(" "))) {
    if (first === "R") {
      const pairs = mentions.filter(({ id }) => id === rest[0]).map((head) => ({ head, tail: nearest(rest[1], head) }));
      pairs.sort((a, b) => distance(a.head, a.tail) - distance(b.head, b.tail));
      relations.push({ label: name, ...pairs[0], confidence: 1 });
      continue;
    }
    const head = {
      ...spans.get(first),
      kind: "trigger",
      type: [...ontology.eventTypes.keys()].find((type) => type === name || type.endsWith(`.${name}`)),
      chain: Number(rest.find((word) => word.startsWith("="))?.slice(1) ?? first),
      flags: Object.fromEntries(
        ["future", "neg", "maybe", "generic"].map((flag) => [flag, Number(rest.includes(flag))]),
      ),
    };
    triggers.push(head);
    for (const [label, id] of rest.map((word) => word.split("="))) {
      if (label && id) roles.push({ label, head, tail: nearest(id, head), confidence: 1 });
    }
  }
  const placed = new PlacedText(text, MappedText.of(text), sentences, []);
  // As in extraction, packs add their events once the built-in reading has been mended.
  const part = (ofPacks: boolean) => ({
    triggers: triggers.filter(({ type }) => Boolean(ontology.packOf(type)) === ofPacks),
    roles: roles.filter(({ head }) => Boolean(ontology.packOf(head.type)) === ofPacks),
  });
  const [builtIn, packs] = [withoutMisreadings(placed, { mentions, relations, ...part(false) }), part(true)];
  const core = applyCues(placed, {
    ...builtIn,
    triggers: [...builtIn.triggers, ...packs.triggers],
    roles: [...builtIn.roles, ...packs.roles],
  });
  return { text: placed, core, wikidata: undefined };
}

/** `marriage(spouse: Ana, spouse: Bo)`, with any status other than ASSERTED, and `ended`, in front. */
export function written(statement: Statement & { ended?: boolean }) {
  const notes = [statement.status !== "ASSERTED" && statement.status, statement.ended && "ended"].filter(Boolean);
  const fillers = statement.arguments.map(({ role, name }) => `${role}: ${name}`).join(", ");
  return [...notes, `${statement.type}(${fillers})`].join(" ");
}

export function facts({ relations }: Pick<DocumentGraph, "relations">, type?: string) {
  return relations.filter((relation) => !type || relation.type === type).map(written);
}
