import { sharedId } from "../../../store/ids.js";
import { bestOf } from "../../../text/bestOf.js";
import { compareText } from "../../../text/compareText.js";
import { Clusters } from "../clusters.js";
import type { Drafts } from "../drafts.js";
import type { Profile } from "../profile.js";
import { entriesOf } from "../tally.js";
import { electAlias } from "./electAlias.js";
import { entityLikeness } from "./entityLikeness.js";
import { blockId, EMPTY_BLOCK, type Mark, type NameBlock } from "./nameBlock.js";

/** What one block says of a profile. */
export interface Step {
  /** The entity, unless there is a `next`. */
  readonly id: string;
  readonly next: Profile | null;
  readonly marks: readonly Mark[];
}

export interface Resolution {
  readonly entityId: string;
  /** A profile that leads to the entity through no other name. */
  readonly root: Profile;
  /** All that were met on the way. */
  readonly marks: readonly Mark[];
}

interface Sorted extends NameBlock {
  readonly clusters: Clusters;
  readonly alias: Profile | null;
}

/** Finds the entity of a profile, by following aliases and merges from block to block. */
export class Names {
  private readonly blocks = new Map<string, Sorted>();

  constructor(
    private readonly drafts: Drafts,
    /** Whether to read the blocks as they are stored, or as they are drafted. */
    private readonly state: "before" | "get",
  ) {}

  /** Loads these blocks, and all to which they lead. */
  async open(keys: Iterable<string>): Promise<void> {
    const { drafts } = this;
    for (let wanted = [...keys]; (wanted = [...new Set(wanted)].filter((key) => !this.blocks.has(key))).length > 0;) {
      const ids = wanted.map((key) => blockId(drafts.collection, key));
      await drafts.open("memo", ids);
      wanted = wanted.flatMap((key, k) => {
        const block = (drafts[this.state]("memo", ids[k]!)?.content as NameBlock | undefined) ?? EMPTY_BLOCK;
        const variants = entriesOf(block.tally, "variant");
        const alias = electAlias(key, block.tally);
        this.blocks.set(key, { ...block, alias, clusters: new Clusters(variants, entityLikeness(key)) });
        return [
          ...(alias ? [alias.key] : []),
          ...block.marks.flatMap((mark) => (mark.does === "merge" ? mark.into.key : [])),
        ];
      });
    }
  }

  /** Every profile of a block from which anything may start, or to which another block may lead. */
  profilesOf(key: string): Profile[] {
    const { tally, marks } = this.blocks.get(key)!;
    const all = [
      "",
      ...entriesOf(tally, "variant").map(({ fields }) => fields[0]!),
      ...marks.map(({ traits }) => traits),
    ];
    return [...new Set(all)].map((traits) => ({ key, traits }));
  }

  step({ key, traits }: Profile): Step {
    const { clusters, alias, marks: all } = this.blocks.get(key)!;
    const label = clusters.label(traits);
    const marks = all.filter((mark) => clusters.label(mark.traits) === label);
    const merge = marks.findLast((mark) => mark.does === "merge");
    const next = merge?.into ?? (label === "" ? alias : null);
    return { id: sharedId("entity", this.drafts.collection, key, label), next, marks };
  }

  resolve(profile: Profile): Resolution {
    const path: (Step & { at: Profile })[] = [];
    for (let at: Profile | null = profile; at; at = path.at(-1)!.next) {
      const step = this.step(at);
      const circle = path.findIndex(({ id }) => id === step.id);
      if (circle >= 0) return this.resolution(path, circleRoot(path.slice(circle)));
      path.push({ ...step, at });
    }
    return this.resolution(path, path.at(-1)!);
  }

  private resolution(path: readonly Step[], { id, at }: Step & { at: Profile }): Resolution {
    const traits = this.blocks.get(at.key)!.clusters.of(at.traits)?.first ?? at.traits;
    return { entityId: id, root: { key: at.key, traits }, marks: path.flatMap(({ marks }) => marks) };
  }
}

/** Two names may each stand for the other. Wherever the circle is entered, it ends at what a user merged into. */
function circleRoot<T extends Step>(circle: readonly T[]): T {
  const byId = circle.toSorted((a, b) => compareText(a.id, b.id));
  return bestOf(byId, ({ marks }) => [!marks.some(({ does }) => does === "merge")]);
}
