/**
 * Wording that bears on whether an event happened. `before` is matched against the words of the sentence ahead of the
 * trigger, `after` against those behind it, `trigger` against its own. One match is enough.
 */
export interface Cue {
  readonly before?: RegExp;
  readonly after?: RegExp;
  readonly trigger?: RegExp;
}

export interface FlagCue extends Cue {
  readonly flag: "future" | "neg" | "maybe";
  /** The event types to which it applies; by default, all. */
  readonly types?: readonly string[];
}

/** Up to `count` words of the same clause. */
const words = (count: number): string =>
  String.raw`(?: (?!(?:and|but|after|before|when|because|who|which|since|while)\b)[^\s,;:"“”]+){0,${count}}`;
const before = (cue: string, gap: number, lastWord = ""): RegExp =>
  new RegExp(String.raw`\b(?:${cue})${words(gap)}${lastWord} $`, "i");
const after = (cue: string, gap: number): RegExp =>
  new RegExp(String.raw`^(?:,[^,]{1,80},)?${words(gap)} (?:${cue})\b`, "i");

const DEALS = [
  "Transaction.Transfer-Ownership",
  "Business.Merge-Org",
  "Life.Marry",
  "Transaction.Transfer-Money",
  "Personnel.Start-Position",
];
const UNHEDGED = String.raw`(?<!(?:not|never|n't|n’t|be|if \w+|unless \w+) (?:\w+ )?)`;
const GIVEN_UP = "abandoned|called off|cancell?ed|scrapped|terminated|blocked|rejected|dropped|withdrawn|shelved";

/** The model misses many denials and doubts, and a false fact costs more than a missed one. */
export const FLAG_CUES: readonly FlagCue[] = [
  {
    flag: "neg",
    types: DEALS,
    before: before(
      `${UNHEDGED}(?:${GIVEN_UP}|abandons|calls off|scraps|withdrew|walked away from|pulled out of|backed out of)(?= (?:the|its|their|his|her|an?|plans?|talks|from)\\b)`,
      6,
    ),
  },
  {
    flag: "neg",
    types: DEALS,
    after: after(
      `(?:was|were|been|is)(?: \\w+ly| later| then)? (?:${GIVEN_UP})|fell (?:through|apart)|collapsed|never (?:happened|took place|closed|went ahead)|did not (?:happen|take place|close|go ahead)`,
      5,
    ),
  },
  {
    flag: "neg",
    before: before(`${UNHEDGED}den(?:y|ies|ied)(?: (?:reports|rumou?rs|claims))?(?: that| having| ever)`, 6),
  },
  { flag: "neg", before: before("never", 1) },
  // A plea of not guilty leaves the verdict open.
  {
    flag: "maybe",
    types: ["Justice.Convict"],
    trigger: /not guilty/i,
    before: before("not", 0),
    after: after("not guilty|innocent", 2),
  },
  { flag: "maybe", before: before("if|unless|whether", 4, String.raw`(?<!\b(?:the|these|this|his|her|its|their))`) },
  { flag: "maybe", types: ["Transaction.Transfer-Ownership"], trigger: /^(?:bid|offer|approach|propos)/i },
  { flag: "maybe", before: before("rumou?r(?:s|ed)?|speculat(?:ion|ed)", 8) },
  { flag: "maybe", before: before("allegedly|reportedly|supposedly|purportedly", 2) },
  {
    flag: "future",
    types: DEALS,
    before: before("(?:agree[ds]?|agreement|plans?|planned|intends?|is set|is due|expected) to", 1),
  },
];

/** Says of a noun such as "the deal" that it came about. */
export const COMPLETION: Cue = {
  before: before(`${UNHEDGED}(?:complet(?:ed|es)|closed|finali[sz]ed|concluded|consummated|celebrated)`, 5),
  after: after(
    `${UNHEDGED}(?:completed|closed|finali[sz]ed|concluded|consummated|took place|took effect|went (?:ahead|through)|was held)`,
    6,
  ),
};

/** A verb in the past tense, or a past participle. */
export const PAST_FORM =
  /^(?:\w+ed|bought|sold|paid|lent|gave|given|won|left|quit|took|taken|born|wed|met|shot|struck|hit|became|made|built|wrote|written|found|said|told|sent|fled|went|came|stole|stolen|spent|sank|set|spun|lost|laid|got)\b/i;

export function matchesCue(cue: Cue, words: { before: string; trigger: string; after: string }): boolean {
  return Boolean(cue.trigger?.test(words.trigger) || cue.before?.test(words.before) || cue.after?.test(words.after));
}
