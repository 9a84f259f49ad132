import { FLAGS, type LinkScores, sigmoid } from "../../model/scores.js";
import type { ReadItem } from "./chainMemory.js";
import { chooseChain } from "./chooseChain.js";
import type { Item } from "./item.js";
import { isSameEntity, type Participant, participantsConflict } from "./participants.js";
import type { ReadTrigger } from "./reading.js";

const PARTICIPANTS_KEPT = 32;

/** Puts triggers into chains, and never two whose named participants conflict. */
export class EventResolver {
  private readonly participants: Participant[][] = [];

  participantsOf(chain: number): readonly Participant[] {
    return this.participants[chain]!;
  }

  /** Reads the trigger in `row`; the rows before it are read already. */
  resolve(
    item: Item,
    row: number,
    rows: readonly (ReadItem | undefined)[],
    named: readonly Participant[],
    scores: LinkScores,
  ): Item & ReadTrigger {
    const choice = chooseChain(
      scores,
      row,
      (earlier) => (rows[earlier]?.kind === "trigger" && rows[earlier].type === item.type ? rows[earlier].chain : null),
      (chain) => !participantsConflict(item.type, named, this.participants[chain]!),
    );
    const chain = choice.chain ?? this.participants.push([]) - 1;
    const known = this.participants[chain]!;
    for (const one of named) {
      const isNew = !known.some((other) => other.role === one.role && isSameEntity(one, other));
      if (isNew && known.length < PARTICIPANTS_KEPT) known.push(one);
    }
    const flags = Object.fromEntries(
      FLAGS.map((flag) => [flag, sigmoid(scores.flag(row, flag))]),
    ) as ReadTrigger["flags"];
    return { ...item, kind: "trigger", flags, chain, chainConfidence: choice.confidence };
  }
}
