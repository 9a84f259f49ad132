import { dateRoleOf, type Role } from "../../ontology/relationType.js";
import { bestOf } from "../../text/bestOf.js";
import { groupBy } from "../../text/groupBy.js";
import type { Relation, Status } from "../documentGraph.js";
import { rounded } from "../graph/confidence.js";
import type { Entities } from "../graph/entities.js";
import { poolTestimonies, type Testimony, testimoniesOf } from "../graph/witnesses.js";
import type { Claim } from "./claims.js";
import type { Statement } from "./statements.js";
import { statementStatus } from "./statementStatus.js";

/** One wrong cell spoils a row, so an optional filler must be more likely right than wrong, or as sure as the parties. */
const LEAST_OPTIONAL = 0.5;

export function relationOf(entities: Entities, statement: Statement): Omit<Relation, "key"> {
  const { type, parties } = statement[0];
  const endings = statement.filter(({ effect, status, over }) => over || (effect === "ends" && status === "ASSERTED"));
  const { status, deciding } = statementStatus(statement);
  const witnesses = statement.flatMap((claim) => claim.witnesses);
  const isRequired = (role: string): boolean => type.required.includes(role);

  const confidence = rounded(statement.reduce((most, claim) => Math.max(most, claimConfidence(claim)), 0));
  const disputed = witnesses.some((witness) => witness.eventMention && witness.status !== status);
  const byRole = groupBy(testimoniesOf(entities, witnesses), ([first]) => first!.argument.role);
  const taken = new Set(parties.map(({ chain }) => chain));
  const fillers = type.roles.flatMap((role) => {
    const offered = byRole.get(role.name) ?? [];
    if (isRequired(role.name)) return offered;
    // A country may be both the target and the place, but nobody sells to themselves.
    const free = offered.filter(([first]) => role.name === "place" || !taken.has(first!.argument.chain));
    return chooseFillers(role, free, { status, disputed, least: Math.min(LEAST_OPTIONAL, confidence) });
  });

  const stating = statement.filter(({ whole, effect }) => whole && (effect === "states" || effect === "holds"));
  const anchors = (stating.length > 0 ? stating : statement).flatMap((claim) => claim.witnesses);
  const pooled = poolTestimonies(
    entities,
    anchors,
    fillers,
    [...deciding, ...endings.map((claim) => claim.witnesses[0]!)],
    isRequired,
  );
  const dateRole = dateRoleOf(type);
  return {
    type: type.name,
    status,
    ended: status === "ASSERTED" && endings.length > 0,
    confidence,
    ...pooled,
    date: pooled.arguments.find(({ role }) => role === dateRole)?.date ?? null,
    events: [...new Set(statement.flatMap(({ event }) => event ?? []))],
    basis: [...new Set(statement.map(({ rule }) => ("event" in rule ? rule.event : rule.binary)))],
  };
}

function chooseFillers(
  role: Role,
  offered: readonly Testimony[][],
  { status, disputed, least }: { status: Status; disputed: boolean; least: number },
): Testimony[][] {
  // A thing does not happen on the day for which it was once planned, nor on the day that it is called off.
  const stale = ({ witness }: Testimony): boolean =>
    role.types.every((type) => type === "TIME") &&
    witness.status !== "ASSERTED" &&
    (status === "ASSERTED" || (witness.status === "DENIED" && disputed));
  const timely = offered
    .map((testimonies) => testimonies.filter((one) => !stale(one) && one.argument.confidence >= least))
    .filter(({ length }) => length > 0);
  // What the model brings in from other sentences may belong to another event there.
  const stated = timely.filter((testimonies) => testimonies.some(({ explicit }) => explicit));
  const current = stated.length > 0 ? stated : timely;
  const distinct = [
    ...groupBy(current, ([first]) => first!.argument.money?.amount ?? first!.argument.name.toLowerCase()).values(),
  ].map((same) => same[0]!);
  if (role.many || distinct.length === 0) return distinct;
  return [
    bestOf(distinct, (testimonies) => [
      testimonies.some(({ witness }) => witness.status === status && witness.firm),
      testimonies.some(({ argument }) => argument.date ?? argument.money),
      bestOf(testimonies, ({ argument }) => [argument.confidence]).argument.confidence,
    ]),
  ];
}

/** A claim is as sure as the least sure of its trigger and its parties. */
function claimConfidence({ whole, confidence, parties, witnesses }: Claim): number {
  if (!whole) return 0;
  const said = witnesses.flatMap((witness) => witness.arguments);
  const sureness = parties.map(({ role, chain }) =>
    said.reduce((most, one) => (one.role === role && one.chain === chain ? Math.max(most, one.confidence) : most), 0),
  );
  return Math.min(confidence, ...sureness);
}
