import { dateRoleOf, type RelationType } from "../../ontology/relationType.js";
import { groupBy } from "../../text/groupBy.js";
import type { DateValue } from "../../text/values.js";
import type { Argument } from "../documentGraph.js";
import type { Entities } from "../graph/entities.js";
import type { PlacedText } from "../graph/placedText.js";
import type { Witness } from "../graph/witnesses.js";

/** Splits the mentions of one event where they tell of several occasions. */
export function occasionsOf(
  text: PlacedText,
  entities: Entities,
  type: RelationType,
  witnesses: readonly Witness[],
): Witness[][] {
  for (const witness of witnesses) {
    const parallel = text.saysRespectively(witness.sentence) ? respectively(entities, witness) : [];
    if (parallel.length > 0) return parallel.map((one) => [one]);
  }
  const occasions: Witness[][] = [];
  let date: DateValue | undefined;
  for (const witness of witnesses) {
    const own = firmDate(type, witness);
    if (occasions.length === 0 || inOtherYears(date, own)) occasions.push([]);
    occasions.at(-1)!.push(witness);
    date = own ?? date;
  }
  return occasions;
}

/** The date on which a witness says outright that the relation began, for a type that can happen twice. */
export function firmDate(type: RelationType, { firm, status, arguments: all }: Witness): DateValue | undefined {
  if (type.once || !firm || status !== "ASSERTED") return undefined;
  const role = dateRoleOf(type);
  return all.find((one) => one.role === role && one.via !== "IMPLICIT" && one.date)?.date ?? undefined;
}

/** Two dates within a year are more often two steps of one wedding or deal. */
export function inOtherYears(a: DateValue | undefined, b: DateValue | undefined): boolean {
  const year = (day: string): string => day.slice(0, 4);
  return a !== undefined && b !== undefined && (year(a.latest) < year(b.earliest) || year(b.latest) < year(a.earliest));
}

/** "Elco and Brisk bought Nordkai and Sudkai respectively": the lists of equal length pair up in order. */
function respectively(entities: Entities, witness: Witness): Witness[] {
  const position = ({ mention, namingMention, via }: Argument): number =>
    entities.mention(via === "GROUP_MEMBER" ? namingMention : mention).start;
  const roles = [...groupBy(witness.arguments, ({ role }) => role).values()];
  const count = Math.max(0, ...roles.map(({ length }) => length));
  const lists = roles
    .filter(({ length }) => length === count)
    .map((list) => list.toSorted((a, b) => position(a) - position(b)));
  if (count < 2 || lists.length < 2) return [];
  const shared = roles.filter(({ length }) => length < count).flat();
  return Array.from({ length: count }, (_, k) => ({
    ...witness,
    arguments: [...lists.map((list) => list[k]!), ...shared],
  }));
}
