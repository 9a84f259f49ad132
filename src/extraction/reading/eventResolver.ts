import { flagChances } from "../../model/scores.js";
import { INCLUDES } from "../../ontology/binaryRelations.js";
import { BUILT_IN } from "../../ontology/ontology.js";
import type { Filler } from "../joint/candidate.js";
import { candidatesOf } from "../joint/candidatesOf.js";
import type { JointDecoder, Verdict } from "../joint/jointModel.js";
import type { ReadItem } from "./chainMemory.js";
import { EventChains } from "./eventChains.js";
import type { Item } from "./item.js";
import type { Participant } from "./participants.js";
import type { Table } from "./table.js";
import type { TokenisedText } from "./tokenisedText.js";

/** Decides the triggers of one table after another, and their chains. */
export class EventResolver {
  private readonly events: EventChains;

  constructor(
    private readonly source: TokenisedText,
    private readonly nameOf: (entityChain: number) => Item | undefined,
    private readonly joint: JointDecoder | undefined,
  ) {
    this.events = new EventChains(joint?.leastOdds);
  }

  participantsOf(chain: number): readonly Participant[] {
    return this.events.known(chain).participants;
  }

  /** The names of all who take part, whether or not they would tell it from another event. */
  namesIn(chain: number): string[] {
    const { type, fillers } = this.events.known(chain);
    return fillers.filter(({ role, named }) => named && BUILT_IN.isParticipant(type, role)).map(({ name }) => name);
  }

  /** Returns the table's rows with its triggers read, and gaps for the candidates that are none. */
  resolve(table: Table): (ReadItem | undefined)[] {
    const rows = [...table.rows];
    const triggers = table.items.flatMap(({ kind }, row) => (kind === "trigger" ? [row] : []));
    const verdicts = this.joint ? this.inferred(this.joint, table, triggers) : greedyVerdicts(table, triggers);
    triggers.forEach((row, node) => {
      const verdict = verdicts[node];
      if (row < table.firstOwn || !verdict) return;
      const { type, confidence } = verdict;
      const odds = new Map<number, number>();
      for (const [candidate, value] of verdict.odds) {
        const earlier = rows[triggers[candidate]!];
        if (earlier?.type === type) odds.set(earlier.chain, (odds.get(earlier.chain) ?? 0) + value);
      }
      rows[row] = {
        ...table.items[row]!,
        kind: "trigger",
        type,
        confidence,
        flags: flagChances(table.scores, row),
        ...this.events.join(type, this.fillersOf(table, row, type), odds),
      };
    });
    return rows;
  }

  private inferred(joint: JointDecoder, table: Table, triggers: readonly number[]): (Verdict | null)[] {
    return joint.infer(
      candidatesOf(this.source, table, triggers, (row) =>
        row < table.firstOwn
          ? [...this.events.known(table.rows[row]!.chain).fillers]
          : this.fillersOf(table, row, table.items[row]!.type),
      ),
    );
  }

  /** A plural's members fill its role too. */
  private fillersOf({ items, rows, links }: Table, row: number, type: string): Filler[] {
    const sentenceOf = (at: number): number => this.source.sentenceOf(items[at]!.firstToken);
    const membersOf = (group: number): number[] =>
      links
        .filter(({ label, head }) => label === INCLUDES && rows[head]!.chain === rows[group]!.chain)
        .map(({ tail }) => tail);
    return links
      .filter(({ head, label }) => head === row && BUILT_IN.takesRole(type, label))
      .flatMap(({ label: role, tail, confidence }) =>
        [tail, ...membersOf(tail)].map((at) => {
          const mention = rows[at]!;
          const name = this.nameOf(mention.chain);
          const { text, type } = name ?? mention;
          const local = sentenceOf(tail) === sentenceOf(row);
          return { role, chain: mention.chain, name: text, named: name !== undefined, type, confidence, local };
        }),
      );
  }
}

/** Takes the spotter's types and the linker's antecedents as they are. */
function greedyVerdicts({ items, scores }: Table, triggers: readonly number[]): Verdict[] {
  return triggers.map((row, node) => ({
    type: items[row]!.type,
    confidence: items[row]!.confidence,
    odds: triggers.slice(0, node).map((earlier, k) => [k, Math.exp(Math.min(scores.antecedent(row, earlier), 50))]),
  }));
}
