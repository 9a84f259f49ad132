import type { EntityType } from "../../../ontology/entityTypes.js";
import {
  type EntityCount,
  type EntityRecord,
  participantsOf,
  type PooledRecord,
  type Tally,
} from "../../../store/sharedRecords.js";
import { bestOf } from "../../../text/bestOf.js";
import { compareText } from "../../../text/compareText.js";
import { groupBy } from "../../../text/groupBy.js";
import { breathe } from "../../../text/breathe.js";
import type { Drafts } from "../drafts.js";
import type { LinkedChain } from "../ledger.js";
import type { Profile } from "../profile.js";
import { type Contribution, countOf, Deltas, entriesOf } from "../tally.js";
import { Names } from "./names.js";
import { classOfKey } from "./parseName.js";

const MOST_ALIASES = 100;

interface Given extends Pick<EntityRecord, "givenName" | "externalId"> {
  /** The name that it had when others were merged into it, which leads while a document still uses it. */
  readonly keptName?: string | undefined;
}

/** Collects what one transaction adds to entities and takes from them, and drafts their records. */
export class EntityTotals {
  /** The blocks as drafted. Nothing may be opened in it until they all are. */
  readonly names: Names;
  private readonly deltas = new Deltas();
  private readonly reviewed = new Set<string>();

  constructor(private readonly drafts: Drafts) {
    this.names = new Names(drafts, "get");
  }

  /** For the chains of one document. */
  replaceChains(old: readonly LinkedChain[], next: readonly LinkedChain[]): void {
    this.deltas.add(ofChains(old), -1);
    this.deltas.add(ofChains(next), 1);
  }

  replacePooled(old: PooledRecord | undefined, next: PooledRecord | undefined): void {
    if (old) this.deltas.add(ofPooled(old), -1);
    if (next) this.deltas.add(ofPooled(next), 1);
  }

  /** For an entity whose corrections may have changed. */
  review(id: string): void {
    this.reviewed.add(id);
  }

  async draft(): Promise<void> {
    const { drafts } = this;
    const ids = [...new Set([...this.deltas.ids(), ...this.reviewed])];
    await drafts.open("entity", ids);
    const entities = ids.map((id) => {
      const old = drafts.before("entity", id);
      const tally = this.deltas.applyTo(id, old?.tally);
      const profiles = profilesOf(tally);
      const settled = old && !this.reviewed.has(id) && isSettled(old, tally);
      return { id, tally, profiles, given: settled ? old : undefined };
    });
    await this.names.open(entities.flatMap(({ given, profiles }) => (given ? [] : profiles.map(({ key }) => key))));
    for (const { id, tally, profiles, given } of entities) {
      await breathe();
      const record =
        profiles.length > 0 ? entityOf(id, drafts.collection, tally, given ?? this.given(profiles)) : undefined;
      drafts.set("entity", id, record);
    }
  }

  /** Of two merged entities, what was set on the one that stays wins, and else what was set last. */
  private given(profiles: readonly Profile[]): Given {
    const resolutions = profiles.map((profile) => this.names.resolve(profile));
    const own = this.names.step(resolutions[0]!.root).marks;
    const all = resolutions.flatMap(({ marks }) => marks).sort((a, b) => compareText(a.madeAt, b.madeAt));
    const latest = (does: "name" | "externalId"): string | null => {
      const mark = [...all, ...own].findLast((mark) => mark.does === does);
      return mark && "value" in mark ? mark.value : null;
    };
    const keptName = own.findLast((mark) => mark.does === "absorb")?.name;
    return { givenName: latest("name"), externalId: latest("externalId"), keptName };
  }
}

export function profilesOf(tally: Tally = {}): Profile[] {
  return entriesOf(tally, "profile").map(({ fields: [key = "", traits = ""] }) => ({ key, traits }));
}

function ofChains(chains: readonly LinkedChain[]): Contribution[] {
  return [...groupBy(chains, ({ entityId }) => entityId)].flatMap(([to, own]) => [
    { to, key: ["documents"], weight: own.reduce((sum, { mentions }) => sum + mentions, 0) },
    ...own.flatMap(({ type, names, profile }) => [
      { to, key: ["type", type] },
      { to, key: ["profile", profile.key, profile.traits] },
      ...names.map((name, k) => ({ to, key: ["name", name], weight: Number(k === 0) })),
    ]),
  ]);
}

function ofPooled(record: PooledRecord): Contribution[] {
  const [takesPart, isPlace]: EntityCount[] =
    record.kind === "fact" ? ["factCount", "factPlaceCount"] : ["eventCount", "eventPlaceCount"];
  return participantsOf(record).map(({ entityId, place }) => ({ to: entityId, key: [place ? isPlace! : takesPart!] }));
}

function entityOf(
  id: string,
  collection: string,
  tally: Tally,
  { givenName, externalId, keptName }: Given,
): EntityRecord {
  const names = entriesOf(tally, "name").map(({ fields, count }) => ({ name: fields[0]!, count }));
  const type = typeOf(tally);
  const name = givenName ?? names.find(({ name }) => name === keptName)?.name ?? usualName(tally);
  const aliases = names
    .sort((a, b) => b.count - a.count)
    .map(({ name }) => name)
    .filter((alias) => alias !== name);
  const [documentCount, mentionCount] = tally.documents!;
  return {
    ...{ kind: "entity", id, collection, type, name, givenName, externalId, mentionCount, documentCount },
    aliases: aliases.slice(0, MOST_ALIASES),
    factCount: countOf(tally, "factCount"),
    eventCount: countOf(tally, "eventCount"),
    factPlaceCount: countOf(tally, "factPlaceCount"),
    eventPlaceCount: countOf(tally, "eventPlaceCount"),
    tally,
  };
}

function typeOf(tally: Tally): EntityType {
  return bestOf(entriesOf(tally, "type"), ({ count }) => [count]).fields[0] as EntityType;
}

function usualName(tally: Tally): string {
  const type = typeOf(tally);
  const names = entriesOf(tally, "name").map(({ fields, weight }) => ({
    name: fields[0]!,
    leads: weight,
  }));
  // "Trump" and "Democratic" are used more than the names that they stand for.
  const wantsFullName = type === "PERSON" || profilesOf(tally).some(({ key }) => classOfKey(key) === "institution");
  // Datelines and headlines put people and places in capitals.
  const shouts = (name: string): boolean => (type === "PERSON" || type === "GPE") && /^\P{Ll}{5,}$/u.test(name);
  return bestOf(names, ({ name, leads }) => [
    leads > 0,
    !shouts(name),
    !wantsFullName || name.includes(" "),
    leads,
    name !== name.toUpperCase(),
    /[^ -~]/.test(name),
    type === "PERSON" ? -name.length : name.length,
  ]).name;
}

/** Whether what corrections gave the stored entity is sure to hold for its new tally, so that no block need be read. */
function isSettled(old: EntityRecord, tally: Tally): boolean {
  const outline = (some: Tally): string =>
    Object.keys(some)
      .filter((key) => /^(?:profile|name)\t/.test(key))
      .join("\n");
  return outline(tally) === outline(old.tally) && old.name === (old.givenName ?? usualName(tally));
}
