import type { Argument, DocumentGraph, Event, Relation, Statement } from "../extraction/documentGraph.js";
import { WIKIDATA_PROPERTIES } from "../ontology/wikidataProperties.js";

/** A document's relations and events for a person to read. Sentences are numbered from 0, as in the API. */
export function account(graph: DocumentGraph): string {
  const mentions = new Map([...graph.mentions, ...graph.eventMentions].map((mention) => [mention.key, mention]));
  const quote = (key: string): string => `"${plain(mentions.get(key)!.text)}" [${mentions.get(key)!.sentence}]`;

  const way = ({ via, mention, eventMention }: Argument): string => {
    if (via === "LOCAL") return "";
    if (via === "IMPLICIT") return `implied, from [${mentions.get(mention)!.sentence}]`;
    if (via === "EVENT_COREFERENCE") return `through ${quote(eventMention!)}`;
    return `${via === "GROUP_MEMBER" ? "one of" : "through"} ${quote(mention)}`;
  };
  const argumentLines = ({ arguments: all }: Statement): string[] => {
    const width = all.reduce((widest, { role }) => Math.max(widest, role.length), 0);
    return all.map((one) => `  ${one.role.padEnd(width)}  ${filler(one)}${way(one) && `  ← ${way(one)}`}`);
  };
  const relationLines = (relation: Relation): string[] => [
    heading(relation, WIKIDATA_PROPERTIES[relation.type], relation.ended && "ended"),
    ...argumentLines(relation),
    ...relation.evidence.map((index) => `  [${index}] ${plain(graph.sentences[index]!.text)}`),
    "",
  ];
  const eventLines = (event: Event): string[] => [
    heading(event, event.mentions.map(quote).join(", "), event.generic && "generic"),
    ...argumentLines(event),
    "",
  ];
  return [
    `Relations: ${graph.relations.length}`,
    "",
    ...graph.relations.flatMap(relationLines),
    `Events: ${graph.events.length}`,
    "",
    ...graph.events.flatMap(eventLines),
  ].join("\n");
}

function heading(
  { type, status, confidence, crossSentence }: Statement,
  label: string | undefined,
  note: string | false,
): string {
  const notes = [status.toLowerCase(), note, confidence.toFixed(2), crossSentence && "cross-sentence"].filter(Boolean);
  return `${type}${label ? ` ${label}` : ""} (${notes.join(", ")})`;
}

function filler({ name, date, money }: Argument): string {
  const value = date?.iso ?? (money && `${money.currency ?? ""} ${money.amount.toLocaleString("en-US")}`.trim());
  return value && value !== name ? `${name} = ${value}` : name;
}

/** One line, without the control characters by which a document could steer the terminal. */
function plain(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cf}]/gu, "");
}
