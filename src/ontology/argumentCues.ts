import type { Cue } from "./cue.js";

/** A sum that measures a share or the business itself, and not what was paid for it. */
export const NO_PRICE: Cue = {
  own: /\b(?:per|a)[ -](?:\w+ )?share\b/i,
  after:
    /^(?: in cash| in stock)?[ -](?:(?:per|a|for each|for every)[ -](?:\S+ ){0,3}?(?:share|unit)\b|(?:in|of) (?:annual |net |yearly )?(?:revenues?|sales|turnover|profits?|earnings|savings|synergies)\b)/i,
  before:
    /\b(?:revenues?|turnover|profits?|earnings|income|loss(?:es)?|(?:annual|net|had|has|with|reported) sales|(?:termination|break-?up) fee|share price|market (?:value|cap\w*))(?: \S+){0,3}? (?:of|was|were|to|at|exceeded|reached|totall?(?:ed|ing)) (?:\S+ ){0,2}$/i,
};

/**
 * Events that cannot both hold of one subject and one filler: "convicted of fraud and acquitted of arson", "left Elco
 * and joined Brisk". The model tends to give each filler to both.
 */
export const CONTRARY_EVENTS: readonly { events: readonly string[]; subject: string; roles: readonly string[] }[] = [
  { events: ["Justice.Convict", "Justice.Acquit"], subject: "Defendant", roles: ["Crime"] },
  { events: ["Justice.Sentence", "Justice.Acquit"], subject: "Defendant", roles: ["Crime"] },
  { events: ["Personnel.Start-Position", "Personnel.End-Position"], subject: "Person", roles: ["Entity", "Position"] },
];
