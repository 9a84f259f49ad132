import type { Labels } from "../../model/modelFolder.js";
import { type LinkScores, NEGLIGIBLE_LOGIT } from "../../model/scores.js";
import { SYMMETRIC_RELATIONS } from "../../ontology/binaryRelations.js";
import type { Item } from "./item.js";
import type { TokenisedText } from "./tokenisedText.js";

/** A row of the linker's table. Mentions are pooled by chain; a trigger has none and stands alone. */
export interface Row {
  readonly item: Item;
  readonly chain: number | null;
}

export interface PooledLink {
  readonly label: string;
  readonly head: number;
  readonly tail: number;
  readonly confidence: number;
}

interface Pool {
  readonly label: number;
  odds: number;
  /** The best pair of rows so far. */
  head: number;
  tail: number;
  merit: number;
}

const SAME_SENTENCE_MERIT = 6;

/**
 * The roles and relations that hold between chains: the odds of a link are the sum over its pairs of mentions.
 * Rows before `firstNear` are too far away to take part, and two rows before `firstOwn` have been paired before.
 */
export function poolLinks(
  source: TokenisedText,
  rows: readonly Row[],
  { firstNear, firstOwn }: { firstNear: number; firstOwn: number },
  { links }: LinkScores,
  labels: Labels,
): PooledLink[] {
  const names = [...labels.roles, ...labels.relations];
  const groups = rows.map(({ chain }, row) =>
    chain === null ? row : rows.findIndex((other) => other.chain === chain),
  );
  const sentences = rows.map(({ item }) => source.sentenceOf(item.firstToken));
  const listLines = rows.map(({ item }) => source.listLineOf(item.start));
  const keyOf = (head: number, tail: number, label: number): number =>
    (groups[head]! * rows.length + groups[tail]!) * names.length + label;
  const pools = new Map<number, Pool>();

  for (let cell = 0; cell < links.count; cell++) {
    const head = links.row(cell);
    const tail = links.column(cell);
    if (head < firstNear || head >= rows.length || tail < (head < firstOwn ? firstOwn : firstNear)) continue;
    if (groups[head] === groups[tail]) continue;
    if (listLines[head]! >= 0 && listLines[tail]! >= 0 && listLines[head] !== listLines[tail]) continue;
    const [from, to] = rows[head]!.chain === null ? [0, labels.roles.length] : [labels.roles.length, names.length];
    for (let label = from; label < to; label++) {
      const logit = links.logits[cell * names.length + label]!;
      if (logit < NEGLIGIBLE_LOGIT) continue;
      const merit = logit + (sentences[head] === sentences[tail] ? SAME_SENTENCE_MERIT : 0);
      const pool = pools.get(keyOf(head, tail, label)) ?? { label, odds: 0, head, tail, merit };
      pool.odds += Math.exp(Math.min(logit, 20));
      if (merit > pool.merit) Object.assign(pool, { head, tail, merit });
      pools.set(keyOf(head, tail, label), pool);
    }
  }

  return [...pools.values()].flatMap(({ label, odds, head, tail }) => {
    if (SYMMETRIC_RELATIONS.has(names[label]!)) {
      if (groups[head]! > groups[tail]!) return [];
      odds = Math.sqrt(odds * (pools.get(keyOf(tail, head, label))?.odds ?? 0));
    }
    return odds > 1 ? [{ label: names[label]!, head, tail, confidence: odds / (1 + odds) }] : [];
  });
}
