import { BUILT_IN } from "../../ontology/ontology.js";
import type { Pair } from "../corpus/pairUp.js";
import { distinctSpans } from "../coreference/chainsOf.js";
import { goldGraph } from "../nary/goldGraph.js";
import { judgeRelations } from "../nary/judgeRelations.js";
import { type NaryRelation, toNaryRelations } from "../nary/naryRelation.js";
import { predictedRelations } from "../nary/predictedRelations.js";
import { excerpter } from "./excerpter.js";
import type { Mistake } from "./mistake.js";

/** Every way in which the n-ary relations fall short of complete. */
export function relationMistakes(pair: Pair, ontology = BUILT_IN): Mistake[] {
  const gold = goldGraph(pair.gold, ontology);
  const [made, wanted] = [predictedRelations(pair, ontology), toNaryRelations(gold)];
  const verdicts = judgeRelations(gold, made, ontology);
  const excerpt = excerpter(pair.gold.text);
  const mistake = (side: Mistake["side"], kind: string, relation: NaryRelation, twin?: NaryRelation): Mistake => {
    const quote = excerpt(distinctSpans([...relation.arguments, ...(twin?.arguments ?? [])]));
    const example = `${row(relation)}${twin ? `, gold ${row(twin)}` : ""}: ${quote}`;
    return { layer: "nary", side, kind, document: pair.gold.id, example };
  };

  const found = new Set(verdicts.map((verdict) => verdict.gold));
  return [
    ...verdicts.flatMap((verdict, k) => {
      const [relation, twin] = [made[k]!, wanted[verdict.gold ?? -1]];
      if (!twin)
        return [mistake("precision", verdict.repeated ? "repeated relation" : "relation not in gold", relation)];
      return [
        ...(verdict.statusRight ? [] : [mistake("precision", "wrong status", relation, twin)]),
        ...(verdict.arguments.includes(false) ? [mistake("precision", "wrong argument", relation, twin)] : []),
        ...(verdict.missing.length > 0 ? [mistake("recall", "missing argument", relation, twin)] : []),
      ];
    }),
    ...wanted.flatMap((relation, k) => (found.has(k) ? [] : [mistake("recall", "relation not found", relation)])),
  ];
}

function row({ type, status, arguments: all }: NaryRelation): string {
  return `${status} ${type}(${all.map(({ role, name }) => `${role}: ${name}`).join(", ")})`;
}
