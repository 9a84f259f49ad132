import type { RelationGraph } from "../../extraction/documentGraph.js";
import { BUILT_IN, type Ontology } from "../../ontology/ontology.js";
import { addTo } from "../../text/groupBy.js";
import { bestMatching } from "../bestMatching.js";
import { type Filler, fillerFinder, isSameFiller } from "./filler.js";
import { type NaryArgument, type NaryRelation, toNaryRelations } from "./naryRelation.js";

export interface Verdict {
  /** The index of the gold relation with the same type and parties, or null. No two predictions share one. */
  readonly gold: number | null;
  /** Whether it has no `gold` because another prediction took it. */
  readonly repeated: boolean;
  readonly statusRight: boolean;
  /** For each of its arguments, whether that gold relation has it. */
  readonly arguments: readonly boolean[];
  /** The gold relation's arguments that it lacks. */
  readonly missing: readonly NaryArgument[];
  /** Right in every argument: none is wrong, and nor is the status. */
  readonly right: boolean;
  /** Right, with none missing. */
  readonly complete: boolean;
}

/** A verdict on each predicted relation, in order. For a graph: `judgeRelations(goldGraph(labels), toNaryRelations(graph))`. */
export function judgeRelations(
  gold: RelationGraph,
  predicted: readonly NaryRelation[],
  ontology = BUILT_IN,
): Verdict[] {
  const wanted = toNaryRelations(gold);
  const byParty = new Map<string, number[]>();
  wanted.forEach(({ type, arguments: all }, column) => {
    for (const party of partiesOf(ontology, type, all))
      for (const key of keysOf(type, party, party.entity)) addTo(byParty, key, column);
  });

  const fillerOf = fillerFinder(gold.mentions);
  const edges = predicted.flatMap((relation, row) => {
    const fillers = relation.arguments.map(fillerOf);
    const keys = partiesOf(ontology, relation.type, fillers).flatMap((party) =>
      keysOf(relation.type, party, party.twin?.chain),
    );
    return [...new Set(keys.flatMap((key) => byParty.get(key) ?? []))].flatMap((column) => {
      const verdict = compare(ontology, relation, fillers, wanted[column]!, column);
      return verdict ? [{ row, column, verdict }] : [];
    });
  });
  // The best pairing is the one most favourable to the prediction; between equals, the surer one counts.
  const matched = bestMatching(edges, ({ row, verdict }) => {
    const { right, complete, statusRight, arguments: all } = verdict;
    const merit = 16 * Number(right) + 8 * Number(complete) + 2 * all.filter(Boolean).length + Number(statusRight);
    return 1000 + merit + predicted[row]!.score / 2;
  });

  const verdicts = new Map(matched.map(({ row, verdict }) => [row, verdict]));
  const contenders = new Set(edges.map(({ row }) => row));
  return predicted.map(
    (relation, row) =>
      verdicts.get(row) ?? {
        gold: null,
        repeated: contenders.has(row),
        statusRight: false,
        arguments: relation.arguments.map(() => false),
        missing: [],
        right: false,
        complete: false,
      },
  );
}

function partiesOf<T extends NaryArgument>(ontology: Ontology, type: string, all: readonly T[]): T[] {
  return all.filter(({ role }) => ontology.relationTypes.get(type)?.required.includes(role));
}

/** All that two same fillers can have in common, so that a relation is compared with few others. */
function keysOf(type: string, { role, name, value }: NaryArgument, entity: string | undefined): string[] {
  return [entity, name.toLowerCase(), value].flatMap((key) => (key ? [`${type} ${role} ${key}`] : []));
}

/** Null where the two are not about the same parties. */
function compare(
  ontology: Ontology,
  relation: NaryRelation,
  fillers: readonly Filler[],
  gold: NaryRelation,
  index: number,
): Verdict | null {
  const missing = new Set(gold.arguments);
  const rights = fillers.map((filler) => {
    const same = [...missing].find((argument) => isSameFiller(filler, argument));
    return same !== undefined && missing.delete(same);
  });
  const { required, anyRequired } = ontology.relationTypes.get(gold.type)!;
  const isFilled = (role: string): boolean =>
    fillers.filter((filler, k) => rights[k] && filler.role === role).length >=
    required.filter((one) => one === role).length;
  if (!(anyRequired ? required.some(isFilled) : required.every(isFilled))) return null;

  const statusRight = relation.status === gold.status;
  const right = statusRight && rights.every(Boolean);
  return {
    gold: index,
    repeated: false,
    statusRight,
    arguments: rights,
    missing: [...missing],
    right,
    complete: right && missing.size === 0,
  };
}
