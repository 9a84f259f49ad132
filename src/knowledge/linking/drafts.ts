import { isDeepStrictEqual } from "node:util";
import type { Ontology } from "../../ontology/ontology.js";
import type { Change } from "../../store/feed.js";
import { loadById } from "../../store/loadAll.js";
import type { SharedKind, SharedRecord, SharedRecords } from "../../store/sharedRecords.js";
import { NO_WRITES, type StoreReader, type Writes } from "../../store/store.js";
import { storedOntology } from "../../store/storedPacks.js";
import { breathe } from "../../text/breathe.js";

const ANNOUNCED: readonly SharedKind[] = ["entity", "fact", "eventGroup", "correction"];

/** The shared records that one transaction has read, as they were and as they will be. */
export class Drafts {
  private readonly stored = new Map<string, SharedRecord | undefined>();
  private readonly drafted = new Map<string, SharedRecord | undefined>();

  constructor(
    readonly reader: StoreReader,
    readonly collection: string,
    private known?: Ontology,
  ) {}

  /** The store's, as this transaction sees it. */
  async ontology(): Promise<Ontology> {
    return (this.known ??= await storedOntology(this.reader));
  }

  async open(kind: SharedKind, ids: Iterable<string>): Promise<void> {
    await breathe();
    const wanted = [...ids].filter((id) => !this.stored.has(id));
    const found = await loadById(this.reader, kind, wanted);
    for (const id of wanted) this.stored.set(id, found.get(id));
  }

  before<K extends SharedKind>(kind: K, id: string): SharedRecords[K] | undefined {
    if (!this.stored.has(id)) throw new Error(`The ${kind} ${id} was not opened.`);
    return this.stored.get(id) as SharedRecords[K] | undefined;
  }

  get<K extends SharedKind>(kind: K, id: string): SharedRecords[K] | undefined {
    return this.drafted.has(id) ? (this.drafted.get(id) as SharedRecords[K] | undefined) : this.before(kind, id);
  }

  set<K extends SharedKind>(kind: K, id: string, record: SharedRecords[K] | undefined): void {
    this.before(kind, id);
    this.drafted.set(id, record);
  }

  /** For a record whose id is known to be new. */
  create(record: SharedRecord): void {
    this.stored.set(record.id, undefined);
    this.drafted.set(record.id, record);
  }

  setMemo(id: string, content: object | undefined): void {
    this.set("memo", id, content && { kind: "memo", id, collection: this.collection, content });
  }

  /** Each drafted record, as it is stored and as it will be. */
  revisions(): [before: SharedRecord | undefined, after: SharedRecord | undefined][] {
    return [...this.drafted].map(([id, record]) => [this.stored.get(id), record]);
  }

  writes(): Writes {
    const [saved, removed, changes]: [SharedRecord[], SharedRecord[], Change[]] = [[], [], []];
    for (const [id, record] of this.drafted) {
      const stored = this.stored.get(id);
      if (isDeepStrictEqual(stored, record)) continue;
      (record ? saved : removed).push((record ?? stored)!);
      if (ANNOUNCED.includes((record ?? stored)!.kind))
        changes.push([!record ? "DELETED" : stored ? "UPDATED" : "CREATED", id]);
    }
    return { ...NO_WRITES, saved, removed, changes };
  }
}
