import type { Ontology } from "../../../ontology/ontology.js";
import { partId, sharedId } from "../../../store/ids.js";
import type { PooledKind, Tally } from "../../../store/sharedRecords.js";
import { breathe } from "../../../text/breathe.js";
import { Clusters } from "../clusters.js";
import type { Drafts } from "../drafts.js";
import type { EntityTotals } from "../entities/entityTotals.js";
import type { WithEntities } from "../entities/linkChains.js";
import { blockId } from "../entities/nameBlock.js";
import type { Ledger, LinkedStatement, ProfiledStatement } from "../ledger.js";
import { documentsWith, openLedgers } from "../ledgers.js";
import type { Profile } from "../profile.js";
import { type Contribution, Deltas, entriesOf } from "../tally.js";
import { contributionsOf, pooledRecord } from "./pool.js";
import { statementLikeness } from "./statementLikeness.js";
import type { StatementNote } from "./statementNotes.js";
import { type Filled, statementProfile } from "./statementProfile.js";

const POOLED = { relation: "fact", event: "eventGroup" } as const;

/** Gives each statement of these documents its fact or event group, and adds the documents whose own then move. */
export async function linkStatements(
  drafts: Drafts,
  documents: ReadonlyMap<string, WithEntities | null>,
  totals: EntityTotals,
): Promise<Map<string, Ledger | null>> {
  const { collection } = drafts;
  const old = await openLedgers(drafts, documents.keys());
  const ontology = await drafts.ontology();
  const profiled = new Map(
    [...documents].map(([id, document]) => [id, document ? profilesIn(ontology, document) : []]),
  );
  const { clusters, moved } = await draftBlocks(
    drafts,
    [...old.values()].map(({ statements }) => statements),
    [...profiled.values()],
  );

  const place = (documentId: string, statement: ProfiledStatement): LinkedStatement => {
    const { kind, key, profile } = statement;
    const content = profile
      ? [profile.key, clusters.get(profile.key)!.label(profile.traits)]
      : [partId(documentId, kind, key)];
    return { ...statement, groupId: sharedId(POOLED[kind], collection, ...content) };
  };
  const ledgers = new Map<string, Ledger | null>();
  for (const [id, document] of documents) {
    await breathe();
    ledgers.set(
      id,
      document && { ...document, statements: profiled.get(id)!.map((statement) => place(id, statement)) },
    );
  }
  for (const kind of ["relation", "event"] as const) {
    const shaken = await documentsWith(
      drafts,
      kind,
      moved.filter(({ key }) => key.startsWith(kind)),
    );
    for (const [id, ledger] of await openLedgers(
      drafts,
      shaken.filter((id) => !ledgers.has(id)),
    )) {
      old.set(id, ledger);
      const statements = ledger.statements.map((one) =>
        one.profile && clusters.has(one.profile.key) ? place(id, one) : one,
      );
      ledgers.set(id, { ...ledger, statements });
    }
  }
  await draftPooled(drafts, [...old.values()], [...ledgers.values()], totals);
  return ledgers;
}

function fillersIn({ chains }: WithEntities): (note: StatementNote) => Filled[] {
  const entityIds = new Map(chains.map(({ key, entityId }) => [key, entityId]));
  return (note) => note.arguments.map((one) => ({ ...one, entityId: entityIds.get(one.chain) }));
}

function profilesIn(ontology: Ontology, document: WithEntities): ProfiledStatement[] {
  const fillersOf = fillersIn(document);
  return document.statements.map((note) => ({
    ...note,
    profile: statementProfile(ontology, note, fillersOf(note), document.date),
  }));
}

/** Takes the statements of each document, old and new. Gives the clusters of all their keys, and what has moved. */
async function draftBlocks(
  drafts: Drafts,
  old: readonly (readonly ProfiledStatement[])[],
  next: readonly (readonly ProfiledStatement[])[],
): Promise<{ clusters: Map<string, Clusters>; moved: Profile[] }> {
  const toBlocks = (statements: readonly ProfiledStatement[]): Contribution[] =>
    statements.flatMap(({ profile }) => (profile ? [{ to: profile.key, key: ["variant", profile.traits] }] : []));
  const deltas = new Deltas();
  for (const statements of old) deltas.add(toBlocks(statements), -1);
  for (const statements of next) deltas.add(toBlocks(statements), 1);
  const keys = new Set([...deltas.ids(), ...next.flatMap(toBlocks).map(({ to }) => to)]);
  const ids = new Map([...keys].map((key) => [key, blockId(drafts.collection, key)]));
  await drafts.open("memo", ids.values());

  const clusters = new Map<string, Clusters>();
  const moved: Profile[] = [];
  for (const [key, id] of ids) {
    await breathe();
    const stored = drafts.before("memo", id)?.content as Tally | undefined;
    const tally = deltas.applyTo(key, stored);
    drafts.setMemo(id, Object.keys(tally).length > 0 ? tally : undefined);
    const variants = entriesOf(stored ?? {}, "variant");
    const [before, after] = [variants, entriesOf(tally, "variant")].map(
      (some) => new Clusters(some, statementLikeness(key)),
    );
    clusters.set(key, after!);
    for (const {
      fields: [traits = ""],
    } of variants)
      if (before!.label(traits) !== after!.label(traits)) moved.push({ key, traits });
  }
  return { clusters, moved };
}

async function draftPooled(
  drafts: Drafts,
  old: readonly Ledger[],
  next: readonly (Ledger | null)[],
  totals: EntityTotals,
): Promise<void> {
  const given = (ledger: Ledger): Contribution[] => {
    const fillersOf = fillersIn(ledger);
    return ledger.statements.flatMap((one) => contributionsOf(one.groupId, one, fillersOf(one), ledger.date));
  };
  const deltas = new Deltas();
  for (const [ledgers, sign] of [
    [old, -1],
    [next, 1],
  ] as const) {
    for (const ledger of ledgers) {
      await breathe();
      if (ledger) deltas.add(given(ledger), sign);
    }
  }
  const ontology = await drafts.ontology();
  const draft = async <K extends PooledKind>(kind: K): Promise<void> => {
    const ids = deltas.ids().filter((id) => id.startsWith(kind));
    await drafts.open(kind, ids);
    for (const id of ids) {
      await breathe();
      const stored = drafts.before(kind, id);
      const record = pooledRecord(ontology, kind, id, drafts.collection, deltas.applyTo(id, stored?.tally));
      drafts.set(kind, id, record as typeof stored);
      totals.replacePooled(stored, record);
    }
  };
  await draft("fact");
  await draft("eventGroup");
}
