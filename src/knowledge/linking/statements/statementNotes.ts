import type { DocumentGraph, Statement, Status } from "../../../extraction/documentGraph.js";
import type { EntityType } from "../../../ontology/entityTypes.js";
import type { Ontology } from "../../../ontology/ontology.js";
import { dateRoleOf } from "../../../ontology/relationType.js";
import { oneLine } from "../../../text/oneLine.js";
import type { DateValue, MoneyValue } from "../../../text/values.js";

export interface ArgumentNote {
  readonly role: string;
  readonly chain: string;
  readonly type: EntityType;
  readonly name: string;
  readonly confidence: number;
  readonly date?: DateValue;
  readonly money?: MoneyValue;
}

export interface StatementNote {
  readonly kind: "relation" | "event";
  readonly key: string;
  readonly type: string;
  readonly status: Status;
  readonly confidence: number;
  readonly crossSentence: boolean;
  readonly ended: boolean;
  readonly reviewed: boolean;
  readonly arguments: readonly ArgumentNote[];
  /** Of a pack's relation. It is noted, so that what the relation gave is taken back exactly once the pack is revised. */
  readonly dateRole?: string;
}

/** A note for each relation, and for each event that is a particular occurrence. */
export function statementNotes(
  { entityChains, events, relations }: DocumentGraph,
  ontology: Ontology,
): StatementNote[] {
  const types = new Map(entityChains.map(({ key, type }) => [key, type]));
  const note = (kind: StatementNote["kind"], statement: Statement, ended = false, reviewed = false): StatementNote => {
    const { key, type, status, confidence, crossSentence } = statement;
    const definition = kind === "relation" ? ontology.relationTypeOf(statement) : undefined;
    return {
      ...{ kind, key, type, status, confidence, crossSentence, ended, reviewed },
      ...(definition?.pack && { dateRole: dateRoleOf(definition) }),
      arguments: statement.arguments.map(({ role, chain, name, confidence, date, money }) => ({
        ...{ role, chain, confidence },
        type: types.get(chain)!,
        name: oneLine(name),
        ...(date && { date }),
        ...(money && { money }),
      })),
    };
  };
  return [
    ...events.filter(({ generic }) => !generic).map((event) => note("event", event)),
    ...relations.map((relation) => note("relation", relation, relation.ended, relation.review !== undefined)),
  ];
}
