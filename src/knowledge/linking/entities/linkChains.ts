import { isDeepStrictEqual } from "node:util";
import type { Drafts } from "../drafts.js";
import type { Ledger, LinkedChain, Notes } from "../ledger.js";
import { documentsWith, openLedgers } from "../ledgers.js";
import type { Profile } from "../profile.js";
import { type Contribution, Deltas } from "../tally.js";
import type { ChainNote } from "./chainNotes.js";
import { type EntityTotals, profilesOf } from "./entityTotals.js";
import { blockId, blockOrNothing, EMPTY_BLOCK, type NameBlock } from "./nameBlock.js";
import { Names } from "./names.js";

export type WithEntities = Omit<Notes, "chains"> & Pick<Ledger, "chains">;

/** Gives each chain of these documents its entity, and adds the other documents whose chains then have to move. */
export async function linkChains(
  drafts: Drafts,
  notes: ReadonlyMap<string, Notes | null>,
  correctedKeys: readonly string[],
  totals: EntityTotals,
): Promise<Map<string, WithEntities | null>> {
  const old = await openLedgers(drafts, notes.keys());
  const ownKeys = [...notes.values()].flatMap((own) => own?.chains.map(({ profile }) => profile.key) ?? []);
  const changedKeys = [...new Set([...(await draftBlocks(drafts, old, notes)), ...correctedKeys])];
  const { names } = totals;
  await names.open([...ownKeys, ...changedKeys]);

  const moved = await movedProfiles(drafts, names, changedKeys, totals);
  const others = await openLedgers(
    drafts,
    (await documentsWith(drafts, "entityChain", moved)).filter((id) => !notes.has(id)),
  );
  const movedKeys = new Set(moved.map(({ key }) => key));
  const linked = (chain: ChainNote): LinkedChain => ({ ...chain, entityId: names.resolve(chain.profile).entityId });

  const result = new Map<string, WithEntities | null>();
  for (const [id, own] of notes) result.set(id, own && { ...own, chains: own.chains.map(linked) });
  for (const [id, ledger] of others) {
    result.set(id, {
      ...ledger,
      chains: ledger.chains.map((chain) => (movedKeys.has(chain.profile.key) ? linked(chain) : chain)),
    });
  }
  for (const [id, next] of result)
    totals.replaceChains((old.get(id) ?? others.get(id))?.chains ?? [], next?.chains ?? []);
  return result;
}

/** Gives the keys of the blocks that change. */
async function draftBlocks(
  drafts: Drafts,
  old: ReadonlyMap<string, Notes>,
  notes: ReadonlyMap<string, Notes | null>,
): Promise<string[]> {
  const deltas = new Deltas();
  for (const { chains } of old.values()) deltas.add(chains.flatMap(toBlocks), -1);
  for (const own of notes.values()) deltas.add(own?.chains.flatMap(toBlocks) ?? [], 1);
  const blocks = deltas.ids().map((key) => [key, blockId(drafts.collection, key)] as const);
  await drafts.open(
    "memo",
    blocks.map(([, id]) => id),
  );
  for (const [key, id] of blocks) {
    const block = (drafts.get("memo", id)?.content as NameBlock | undefined) ?? EMPTY_BLOCK;
    drafts.setMemo(id, blockOrNothing({ ...block, tally: deltas.applyTo(key, block.tally) }));
  }
  return deltas.ids();
}

function toBlocks({ profile, votes, initials, setting = [] }: ChainNote): Contribution[] {
  return [
    { to: profile.key, key: ["variant", profile.traits] },
    ...votes.map(([from, to, grounds, traits]) => ({
      to: from,
      key: ["vote", to, grounds, ...(traits ? [traits] : [])],
    })),
    ...(initials ? [{ to: initials, key: ["initials", profile.key] }] : []),
    ...setting.map((other) => ({ to: initials ?? profile.key, key: [initials ? "fullSetting" : "setting", other] })),
  ];
}

/** A change in one block can move only the profiles of the entities to which that block led. */
async function movedProfiles(
  drafts: Drafts,
  after: Names,
  keys: readonly string[],
  totals: EntityTotals,
): Promise<Profile[]> {
  const before = new Names(drafts, "before");
  await before.open(keys);
  const shaken = new Set(
    keys
      .flatMap((key) => before.profilesOf(key))
      .filter((profile) => !isDeepStrictEqual(before.step(profile), after.step(profile)))
      .map((profile) => before.resolve(profile).entityId),
  );
  await drafts.open("entity", shaken);
  const held = [...shaken].flatMap((id) =>
    profilesOf(drafts.before("entity", id)?.tally).map((profile) => ({ id, profile })),
  );
  await after.open(held.map(({ profile }) => profile.key));
  for (const id of shaken) totals.review(id);
  return held.filter(({ id, profile }) => after.resolve(profile).entityId !== id).map(({ profile }) => profile);
}
