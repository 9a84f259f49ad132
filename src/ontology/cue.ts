/**
 * Wording around a span. `before` is matched against the words of its sentence ahead of it, `after` against those
 * behind it, and `own` against its own. One match is enough, unless its own words match `except`.
 */
export interface Cue {
  readonly before?: RegExp;
  readonly after?: RegExp;
  readonly own?: RegExp;
  readonly except?: RegExp;
}

export interface Wording {
  readonly before: string;
  readonly own: string;
  readonly after: string;
}

export function matchesCue(cue: Cue, { before, own, after }: Wording): boolean {
  return Boolean(cue.own?.test(own) || cue.before?.test(before) || cue.after?.test(after)) && !cue.except?.test(own);
}

const CLAUSE_BREAKS = "and|but|after|before|when|because|who|which|since|while";
const PREPOSITIONS = "of|on|in|at|by|for|from|with|to|over|into|amid|following|despite|as";
const VERBS = String.raw`is|are|was|were|has|have|had|will|would|\p{Ll}+ed`;

/** Up to `count` words without punctuation, none of them one of `barred`. */
function words(count: number, ...barred: string[]): string {
  return String.raw`(?: (?!(?:${[CLAUSE_BREAKS, ...barred].join("|")})\b)[^\s,;:"“”]+){0,${count}}`;
}

/** The span follows the cue within a clause, at most `gap` words on. */
export function follows(cue: string, gap: number): RegExp {
  return new RegExp(String.raw`\b(?:${cue})${words(gap)} $`, "iu");
}

/** The span is the cue's object: "abandoned the proposed deal", "abandoned its plan to buy". */
export function isObjectOf(cue: string): RegExp {
  return new RegExp(
    String.raw`\b(?:${cue})${words(5, PREPOSITIONS)}(?: (?:plans?|talks|bid|offer|agreement|deal) to)? $`,
    "iu",
  );
}

/** The span is the cue's subject: "the deal collapsed", "the purchase of Brisk, agreed in May, collapsed". */
export function isSubjectOf(cue: string): RegExp {
  return new RegExp(
    String.raw`^(?: (?:${PREPOSITIONS}|between)${words(7, VERBS)}(?: and${words(3, VERBS)})?)?(?:,[^,]{1,80},)? (?:${cue})\b`,
    "iu",
  );
}
