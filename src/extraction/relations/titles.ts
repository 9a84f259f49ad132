import type { Entities } from "../graph/entities.js";
import type { PlacedText } from "../graph/placedText.js";
import type { Claim } from "./claims.js";

const WIDEST_GAP = 40;

/**
 * Whether a binary relation that lacks a party, such as a person's job title, is about a statement's missing party,
 * such as an employer. It is if the two stand together ("Elco's treasurer", "a treasurer at Elco"), or if the
 * sentence leaves the employer implicit. In "former senator Ana Reis joined Elco" it is not.
 */
export function isTitleAt(text: PlacedText, entities: Entities, claim: Claim, statement: readonly Claim[]): boolean {
  const { sentence, arguments: pair } = claim.witnesses[0]!;
  const isParty = ({ chain }: { chain: string }): boolean => claim.parties.some((party) => party.chain === chain);
  const titleArgument = pair.find((argument) => !isParty(argument))!;
  const said = ({ witnesses }: Claim): boolean =>
    witnesses.some((witness) => witness.arguments.some(({ chain }) => chain === titleArgument.chain));
  if (statement.some(said)) return true;

  const [holder, title] = [entities.mention(pair.find(isParty)!.mention), entities.mention(titleArgument.mention)];
  const employers = entities.mentionsIn(statement[0]!.parties.find((party) => !isParty(party))!.chain, sentence);
  return (
    employers.length === 0 ||
    employers.some((employer) => {
      const gap = { start: Math.min(title.end, employer.end), end: Math.max(title.start, employer.start) };
      const holderBetween = gap.start <= holder.start && holder.end <= gap.end;
      const words = gap.start < gap.end ? text.slice(gap) : "";
      return (
        !holderBetween &&
        !/[,;()]|\b(?:who|which|that)\b/.test(words) &&
        (words.match(/[\p{L}\p{N}]/gu)?.length ?? 0) <= WIDEST_GAP
      );
    })
  );
}
