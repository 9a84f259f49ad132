import { PAST_FORM } from "../../ontology/statusCues.js";
import { groupBy } from "../../text/groupBy.js";
import type { Argument, Mention } from "../documentGraph.js";
import { argumentOf } from "../graph/arguments.js";
import type { Entities } from "../graph/entities.js";
import type { PlacedText } from "../graph/placedText.js";
import type { Claim } from "./claims.js";

const WIDEST_GAP = 40;
const MOST_TITLES = 50;

/** A title is a binary relation that gives one party, such as a person, an optional role, such as a position. */
export function isTitle({ whole, effect }: Claim): boolean {
  return !whole && effect === "holds";
}

/**
 * Restates each binary relation at the titles that go with it: "Elco's treasurer" is one claim, and not the job that
 * an event gives the same person there.
 */
export function titledClaims(text: PlacedText, entities: Entities, claims: readonly Claim[]): [Claim, ...Claim[]][] {
  const titles = groupBy(claims.filter(isTitle), ({ type, parties }) => `${type.name} ${parties[0]?.chain}`);
  const binaries = claims.filter(({ whole, effect }) => whole && effect === "holds");
  return binaries.flatMap((claim) => {
    const held = claim.parties.flatMap(
      ({ chain }) => titles.get(`${claim.type.name} ${chain}`)?.slice(0, MOST_TITLES) ?? [],
    );
    const own = held.filter((title) => isTitleAt(text, entities, title, [claim]));
    return [...groupBy(own, ({ witnesses }) => witnesses[0]!.sentence)].map(
      ([sentence, together]): [Claim, ...Claim[]] => {
        const witness = claim.witnesses[0]!;
        const restated = witness.arguments.map((argument) => {
          const mention = entities.mentionsIn(argument.chain, sentence)[0];
          return witness.sentence === sentence || !mention
            ? argument
            : argumentOf(entities, { ...argument, mention, sentence });
        });
        return [{ ...claim, witnesses: [{ ...witness, sentence, arguments: restated }] }, ...together];
      },
    );
  });
}

/**
 * Whether a title is held at a statement's other party. It is if the two stand together ("Elco's treasurer",
 * "a treasurer at Elco"), or if the statement's own sentence leaves that party implicit. In "former senator Ana Reis
 * joined Elco" it is not.
 */
export function isTitleAt(text: PlacedText, entities: Entities, claim: Claim, statement: readonly Claim[]): boolean {
  const { sentence, arguments: pair } = claim.witnesses[0]!;
  const isHolder = ({ chain }: { chain: string }): boolean => claim.parties.some((party) => party.chain === chain);
  const [holder, title] = [pair.find(isHolder)!, pair.find((argument) => !isHolder(argument))!];
  const witnesses = statement.flatMap((other) => other.witnesses);
  if (witnesses.some((witness) => witness.arguments.some(({ chain }) => chain === title.chain))) return true;

  const employers = entities.mentionsIn(statement[0]!.parties.find((party) => !isHolder(party))!.chain, sentence);
  if (employers.length === 0) return witnesses.some((witness) => witness.sentence === sentence);
  const mentionOf = ({ mention }: Argument): Mention => entities.mention(mention);
  return employers.some((employer) => standTogether(text, mentionOf(title), employer, mentionOf(holder)));
}

function standTogether(text: PlacedText, title: Mention, employer: Mention, holder: Mention): boolean {
  const gap = { start: Math.min(title.end, employer.end), end: Math.max(title.start, employer.start) };
  if (gap.start <= holder.start && holder.end <= gap.end) {
    // "Treasurer Ana Reis of Elco"
    return (
      title.end <= holder.start &&
      /^\s+(?:of|for|at)\s+(?:the\s+)?$/.test(text.slice({ start: holder.end, end: gap.end }))
    );
  }
  const words = gap.start < gap.end ? text.slice(gap) : "";
  // "Left Elco and became treasurer" is two clauses.
  if (
    words
      .split(/\band\s+/)
      .slice(1)
      .some((clause) => PAST_FORM.test(clause))
  )
    return false;
  return !/[,;()]|\b(?:who|which|that)\b/.test(words) && (words.match(/[\p{L}\p{N}]/gu)?.length ?? 0) <= WIDEST_GAP;
}
