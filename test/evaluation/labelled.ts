import type { CorpusDocument, CorpusMention, CorpusTrigger } from "../../src/evaluation/corpusDocument.js";

const TYPES: Record<string, string> = { P: "PERSON", O: "ORGANIZATION", G: "GPE", T: "TIME", M: "MONEY" };
const MARK = /\[(.+?)\|(\w+)\]|\{(.+?)\|(.+?)\}/gs;

/**
 * A document from marked text. `[Ana|P1]` is a name or value, and `[she|p1]` a pronoun or noun phrase of the same
 * entity. `{wed|Life.Marry e1 future Person=P1}` is a trigger. A relation is written `spouse P1 P2`.
 */
export function labelled(marked: string, relations: readonly string[] = [], id = "a"): CorpusDocument {
  const mentions: CorpusMention[] = [];
  const triggers: CorpusTrigger[] = [];
  let [text, read] = ["", 0];
  for (const { 0: mark, 1: mention, 2: key, 3: trigger, 4: labels, index } of marked.matchAll(MARK)) {
    text += marked.slice(read, index);
    read = index + mark.length;
    const start = [...text].length;
    text += mention ?? trigger;
    const span = { start, end: [...text].length };
    if (key) {
      const entity = key.toUpperCase();
      const described = /^(?:he|she|it|they|her|him)$/i.test(mention!) ? "pronoun" : "nominal";
      const form = key !== entity ? described : /^[TM]/.test(key) ? "value" : "name";
      mentions.push({ ...span, entity, type: TYPES[entity[0]!], form });
    } else {
      const [type, event, ...rest] = labels!.split(" ") as [string, string, ...string[]];
      const roles = rest.filter((one) => one.includes("=")).map((one) => one.split("=") as [string, string]);
      const flags = rest.filter((one) => !one.includes("="));
      triggers.push({ ...span, type, event, flags, arguments: roles.map(([role, entity]) => ({ role, entity })) });
    }
  }
  return {
    id,
    text: text + marked.slice(read),
    mentions,
    triggers,
    relations: relations.map((line) => {
      const [type, head, tail] = line.split(" ") as [string, string, string];
      return { type, head, tail };
    }),
  };
}

/** Its one relation needs an entity chain for a spouse and an event chain for the place. */
export const WEDDING =
  "[Ana Reis|P1] builds boats. [She|p1] {married|Life.Marry e1 Person=P1 Person=P2 Time=T1} [Bo Lind|P2] in " +
  "[June 2019|T1]. The {wedding|Life.Marry e1 Place=G1} was in [Lisbon|G1]. [Cy Holt|P3] stayed in [Oslo|G2].";
