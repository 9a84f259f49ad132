import { BUILT_IN } from "../../ontology/ontology.js";
import type { Filler } from "../joint/candidate.js";
import { isSameEntity, namedParticipants, type Participant, participantsConflict } from "./participants.js";

/** What an event's mentions have said so far. */
interface Known {
  readonly type: string;
  readonly participants: Participant[];
  readonly fillers: Filler[];
}

const MOST_KEPT = 32;

/** Puts triggers into chains, and never two whose named participants conflict. */
export class EventChains {
  private readonly events: Known[] = [];

  constructor(
    private readonly leastOdds = 1,
    private readonly ontology = BUILT_IN,
  ) {}

  known(chain: number): Known {
    return this.events[chain]!;
  }

  /** Adds a trigger to the likeliest event that is likely enough and has no rival in its roles. */
  join(
    type: string,
    fillers: readonly Filler[],
    odds: ReadonlyMap<number, number>,
  ): { chain: number; chainConfidence: number } {
    const named = namedParticipants(type, fillers, this.ontology);
    const open = [...odds].filter(
      ([chain]) => !participantsConflict(type, named, this.known(chain).participants, this.ontology),
    );
    const [best] = open.filter(([, value]) => value > this.leastOdds).sort((a, b) => b[1] - a[1]);
    const [chain, value] = best ?? [this.events.push({ type, participants: [], fillers: [] }) - 1, 1];

    const known = this.known(chain);
    keepNew(known.participants, named, isSameEntity);
    keepNew(known.fillers, fillers, (a, b) => a.chain === b.chain);
    return { chain, chainConfidence: value / open.reduce((sum, [, other]) => sum + other, 1) };
  }
}

function keepNew<T extends Participant>(known: T[], found: readonly T[], isSame: (a: T, b: T) => boolean): void {
  for (const one of found) {
    const isNew = !known.some((other) => other.role === one.role && isSame(one, other));
    if (isNew && known.length < MOST_KEPT) known.push(one);
  }
}
