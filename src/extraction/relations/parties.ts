import type { RelationType } from "../../ontology/relationType.js";
import type { Entities } from "../graph/entities.js";
import type { Witness } from "../graph/witnesses.js";

/** The filler of a required role. */
export interface Party {
  readonly role: string;
  readonly chain: string;
}

export interface Parties {
  readonly parties: readonly Party[];
  readonly whole: boolean;
  /** One of several ways to pair people up ("she married Ana, and later Bo"), which needs other support. */
  readonly doubtful: boolean;
}

const MOST_RELATIONS_OF_AN_EVENT = 100;

/** The ways to fill a relation's required roles from what the witnesses say: one for each relation that they state. */
export function partiesOf(entities: Entities, type: RelationType, witnesses: readonly Witness[]): Parties[] {
  let choices: Parties[] = [{ parties: [], whole: !type.anyRequired, doubtful: false }];
  for (const role of new Set(type.required)) {
    const needed = type.required.filter((name) => name === role).length;
    const chains = fillersOf(entities, role, needed, witnesses);
    const listed = type.roles.find(({ name }) => name === role)!.many;
    const sets =
      listed || chains.length <= needed ? [chains] : needed === 1 ? chains.map((chain) => [chain]) : pairsOf(chains);
    choices = choices
      .flatMap(({ parties, whole, doubtful }) =>
        sets.slice(0, MOST_RELATIONS_OF_AN_EVENT).map((set) => ({
          parties: [...parties, ...set.map((chain) => ({ role, chain }))],
          whole: type.anyRequired ? whole || set.length > 0 : whole && set.length >= needed,
          doubtful: doubtful || (needed > 1 && sets.length > 1),
        })),
      )
      .slice(0, MOST_RELATIONS_OF_AN_EVENT);
  }
  return choices;
}

export function partiesKey(type: RelationType, parties: readonly Party[]): string {
  return [type.name, ...parties.map(({ role, chain }) => `${role}=${chain}`).sort()].join(" ");
}

/** Once a role has its names, a description from another mention is most likely one of them again. */
function fillersOf(entities: Entities, role: string, needed: number, witnesses: readonly Witness[]): string[] {
  const isNamed = (chain: string): boolean => entities.chain(chain).named;
  const listsOf = (implicitToo: boolean): string[][] =>
    witnesses.map(({ sentence, arguments: all }) =>
      all
        .filter((one) => one.role === role && (implicitToo || entities.mention(one.mention).sentence === sentence))
        .map(({ chain }) => chain),
    );
  const stated = listsOf(false);
  const lists = new Set(stated.flat().filter(isNamed)).size >= needed ? stated : listsOf(true);
  const named = new Set(lists.flat().filter(isNamed));
  if (named.size >= needed)
    return needed > 1 ? [...named] : [...new Set(lists.filter((list) => list.some(isNamed)).flat())];
  const described = lists.find((list) => list.some((chain) => !isNamed(chain))) ?? [];
  // "The couple" is both of a pair, not one of them.
  if (needed > 1 && new Set(described).size < needed) return [...named];
  return [...new Set([...named, ...described])];
}

function pairsOf(chains: readonly string[]): string[][] {
  return chains.flatMap((one, k) => chains.slice(k + 1).map((other) => [one, other]));
}
