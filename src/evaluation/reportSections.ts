import { THRESHOLDS, TRUSTED } from "./nary/countNary.js";
import type { Scores } from "./scoresOf.js";

export interface Section {
  readonly title: string;
  /** From a score's name to its label. */
  readonly rows: Readonly<Record<string, string>>;
}

const CHAIN_METRICS = {
  anaphoricity: "anaphoricity",
  muc: "MUC",
  b_cubed: "B-cubed",
  ceaf_m: "CEAF-m",
  ceaf_e: "CEAF-e",
  blanc: "BLANC",
  lea: "LEA",
  conll: "CoNLL mean",
  kbp: "KBP mean",
};
const PER_TYPE = "triggers.type.";

/** The order and wording of the table. */
export function reportSections(scores: Scores): Section[] {
  const chains = (title: string, kind: string): Section => ({
    title,
    rows: Object.fromEntries(Object.entries(CHAIN_METRICS).map(([metric, label]) => [`${kind}.${metric}`, label])),
  });
  const gains = (title: string, score: string): Section => ({
    title: `What coreference buys: ${title}`,
    rows: {
      [`one_sentence.${score}`]: "one sentence at a time",
      [`entity_chains.${score}`]: "+ entity chains",
      [`event_chains.${score}`]: "+ event chains",
      [`nary.${score}`]: "+ implicit links: all",
    },
  });
  const crossShare = (whole: string, part: string): string =>
    `${Math.round((100 * (scores[part]?.gold ?? 0)) / (scores[whole]?.gold || 1))}% of gold`;
  const atThresholds = ["relations", "arguments"].flatMap((kind) =>
    THRESHOLDS.map((threshold) => [`confidence.${kind}@${threshold}`, `${kind} at ${threshold}`] as const),
  );
  const types = Object.keys(scores).filter((name) => name.startsWith(PER_TYPE));

  return [
    {
      title: "N-ary relations",
      rows: {
        "nary.parties": "type and parties",
        "nary.status": "with status",
        "nary.ended": "with status and end",
        "nary.right": "right in every argument",
        "nary.complete": "complete",
        "nary.cross_sentence": `complete, cross-sentence (${crossShare("nary.complete", "nary.cross_sentence")})`,
        "nary.arguments": "their arguments",
      },
    },
    gains("complete relations", "complete"),
    gains("their arguments", "arguments"),
    {
      title: "By confidence: right in every argument",
      rows: {
        ...Object.fromEntries(atThresholds),
        [`confidence.asserted@${TRUSTED}`]: `ASSERTED relations at ${TRUSTED}`,
      },
    },
    {
      title: "Layers",
      rows: {
        mentions: "mentions",
        pronouns: "pronouns",
        triggers: "triggers, micro",
        "triggers.macro": "triggers, macro",
        "triggers.realis": "triggers with realis",
        event_links: "event links",
        arguments: "event arguments",
        "arguments.cross_sentence": `  cross-sentence (${crossShare("arguments", "arguments.cross_sentence")})`,
        relations: "binary relations",
        "relations.cross_sentence": `  cross-sentence (${crossShare("relations", "relations.cross_sentence")})`,
      },
    },
    chains("Entity coreference", "entity_coreference"),
    chains("Entity coreference, on shared mentions", "shared_mentions"),
    chains("Event coreference", "event_coreference"),
    {
      title: "Triggers by type",
      rows: Object.fromEntries(types.sort().map((name) => [name, name.slice(PER_TYPE.length)])),
    },
  ];
}
