import { FLAGS } from "../../model/scores.js";
import { type Antecedent, type Candidate, stemOf } from "./candidate.js";

const DEFINITE = new Set(["the", "this", "that", "these", "those", "his", "her", "its", "their", "s"]);
const PLURAL = /[^s]s$/;

/** How alike two triggers' words, surroundings and flags are, and how far apart they stand. */
export function compareContexts(own: Candidate, earlier: Candidate, { similarity }: Antecedent): [string, number][] {
  const apart = own.sentence - earlier.sentence;
  const shared = own.around.filter((stem) => stem !== stemOf(own.word) && earlier.around.includes(stem));
  return [
    // Scaled to about the range of the others, since one penalty holds for all.
    ["similarity", 4 * (similarity - 0.5)],
    ["same stem", Number(stemOf(own.word) === stemOf(earlier.word))],
    ["one is plural", Number(PLURAL.test(own.word) !== PLURAL.test(earlier.word))],
    ["definite", Number(DEFINITE.has(own.before))],
    ["after no word", Number(own.before === "")],
    apart === 0 ? ["same sentence", 1] : ["words in common", Math.sqrt(shared.length)],
    ["sentences apart", Math.log1p(Math.min(apart, 20))],
    ["first sentence", Number(earlier.sentence === 0)],
    ...FLAGS.map((flag): [string, number] => [`${flag} differs`, Math.abs(own.flags[flag] - earlier.flags[flag])]),
  ];
}
