import { type Cue, follows, isObjectOf, isSubjectOf } from "./cue.js";

export interface FlagCue extends Cue {
  /** The flags that it raises or lowers. */
  readonly sets: { readonly future?: 0 | 1; readonly neg?: 0 | 1; readonly maybe?: 0 | 1; readonly generic?: 0 | 1 };
  /** The event types to which it applies; by default, all. */
  readonly types?: readonly string[];
}

const SALE = "Transaction.Transfer-Ownership";
const DEALS = [SALE, "Business.Merge-Org", "Life.Marry", "Transaction.Transfer-Money", "Personnel.Start-Position"];
const PENALTIES = ["Justice.Sentence", "Justice.Fine"];
const UNHEDGED = String.raw`(?<!(?:not|never|n't|n’t|be|if \w+|unless \w+) (?:\w+ )?)`;
const ADVERB = String.raw`(?:(?:\w+ly|later|then|now|soon|also|since) )?`;
const PASSIVE = String.raw`(?:was|were|is|ha[sd] ${ADVERB}been) ${ADVERB}`;
const DROPPED = "abandoned|called off|cancell?ed|scrapped|terminated|blocked|rejected|dropped|withdrawn|shelved";
const DENIES = String.raw`${UNHEDGED}den(?:y|ies|ied)(?: (?:reports|rumou?rs|claims))?`;

/** A plan that came to nothing. It cannot undo what has happened: a marriage that falls apart was still a marriage. */
export const GIVEN_UP: Cue = {
  before: isObjectOf(
    `${UNHEDGED}(?:${DROPPED}|abandons|calls off|scraps|withdrew(?: from)?|walked away from|(?:pulled|backed) out of)(?= (?:the|its|their|his|her|an?|plans?|talks)\\b)`,
  ),
  after: isSubjectOf(
    `${PASSIVE}(?:${DROPPED})|${ADVERB}(?:fell (?:through|apart)|collapsed|broke down|failed(?! to))|(?:never|did not) (?:happen|t(?:ook|ake) place|close|(?:went|go) ahead)\\w*`,
  ),
};

/** The model misses many denials and doubts, and a false fact costs more than a missed one. A later cue wins. */
export const FLAG_CUES: readonly FlagCue[] = [
  { sets: { neg: 1 }, types: DEALS, ...GIVEN_UP, except: /^marriage/i },
  {
    sets: { neg: 0 },
    types: ["Life.Marry"],
    after: isSubjectOf(`${ADVERB}(?:fell apart|collapsed|broke down|failed|ended)`),
    except: /^(?!marriage)/i,
  },
  { sets: { neg: 1 }, before: follows(`${DENIES}(?: that| having| ever)`, 6) },
  { sets: { neg: 1 }, before: follows("never", 1) },
  {
    sets: { neg: 0, future: 1 },
    types: DEALS,
    before: follows("not yet|yet to", 3),
    after: isSubjectOf("(?:has|have|is|are) (?:not yet|yet to)"),
  },
  // "She had never married before" is about no occasion at all.
  { sets: { generic: 1 }, before: follows("never (?:before|previously|again)|had never", 1) },

  {
    sets: { maybe: 1, neg: 0 },
    before:
      /\b(?:if|unless|whether(?: or not)?)(?: (?:the|this|that|its|their)(?: \w+)?|(?: (?!(?:the|these|this|his|her|its|their) )[^\s,;:"“”]+){0,4}) $/i,
  },
  { sets: { maybe: 1 }, before: follows("(?:rumou?r(?:s|ed)?|speculat(?:ion|ed)) (?:that|of|about|to)", 7) },
  { sets: { maybe: 1 }, before: follows("allegedly|reportedly|supposedly|purportedly", 2) },
  { sets: { maybe: 1 }, types: [SALE], own: /^(?:bid|offer(?!ing)|approach|propos)/i },
  {
    sets: { maybe: 1 },
    types: DEALS,
    before: follows(
      "(?:in (?:talks|negotiations)|seeks?|seeking|sought|hop(?:es?|ed|ing)|want(?:s|ed)?|tr(?:y|ies|ied|ying)|offer(?:s|ed)?) to|considering|exploring|weighing",
      1,
    ),
  },
  // A plea of not guilty leaves the verdict open.
  {
    sets: { maybe: 1 },
    types: ["Justice.Convict"],
    own: /not guilty/i,
    before: follows("not", 0),
    after: /^(?: \w+){0,2} (?:not guilty|innocent)\b/i,
  },
  {
    sets: { maybe: 1 },
    types: PENALTIES,
    own: /^(?:fac|carr|risk)/i,
    before:
      /\b(?:(?:faces?|facing|carr(?:y|ies)|punishable|(?:if|upon) (?:convict|found guilty)\w*)\b[^.]*|(?:maximum|minimum|possible|potential) (?:\S+ ){0,2})$/i,
    after: /\b(?:if|upon) (?:\w+ ){0,2}(?:convict|found guilty)/i,
    except: /^(?:sentenced|fined|ordered|jailed)/i,
  },

  {
    sets: { future: 1 },
    types: DEALS,
    before: follows("(?:agree[ds]?|agreement|plans?|planned|intends?|is set|is due|expected) to", 1),
  },
];

/** Says of a noun such as "the deal" or "a life sentence" that it came about. */
export const COMPLETION: Cue = {
  before: isObjectOf(
    `${UNHEDGED}(?:complet(?:ed|es)|closed|finali[sz]ed|concluded|consummated|celebrated|received|imposed|serv(?:ed|ing)|was (?:given|handed))(?= (?:the|its|their|his|her|an?)\\b)`,
  ),
  after: isSubjectOf(
    `(?:${PASSIVE}|ha[sd] )?${ADVERB}(?:completed|closed|finali[sz]ed|concluded|consummated|imposed|held|took place|took effect|went (?:ahead|through))`,
  ),
};

/** A verb in the past tense, or a past participle. */
export const PAST_FORM =
  /^(?:\w+ed|bought|sold|paid|lent|gave|given|won|left|quit|took|taken|born|wed|met|shot|struck|hit|became|made|built|wrote|written|found|said|told|sent|fled|went|came|stole|stolen|spent|sank|set|spun|lost|laid|got)\b/i;

/** A participle that only describes a noun: "the acquired company". */
export const ATTRIBUTIVE: Cue = { before: /\b(?:the|an?|its|their|newly) $/i };

/**
 * Binary relations carry no flags. `between` is matched against the few words between their two mentions, and `before`
 * against those ahead of the first.
 */
export const BINARY_CUES: readonly { status: "DENIED" | "UNCERTAIN" | "PLANNED"; between: RegExp; before?: RegExp }[] =
  [
    {
      status: "DENIED",
      between: /(?:\b(?:not(?! only| just)|never|den(?:y|ies|ied))|n['’]t)\b/i,
      before: follows(`${DENIES} that`, 0),
    },
    { status: "UNCERTAIN", between: /\b(?:rumou?red|allegedly|supposedly|might|could|may (?:be|have))\b/ },
    { status: "PLANNED", between: /\bwill (?:become|own|work|lead|head)\b/ },
  ];

/** Wording by which a binary relation is over. `title` stands ahead of a job title, or within a description. */
export const NO_LONGER = {
  between: /\b(?:no longer|used to|formerly|previously)\b/i,
  title: /\b(?:[Ff]ormer |[Ee]x-)(?:\p{Lu}\S* ){0,4}$/u,
  description: /\b(?:former |ex-)/i,
};
