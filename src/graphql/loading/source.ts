import DataLoader from "dataloader";
import { documentChanged } from "../../knowledge/documentChanged.js";
import type { Ontology } from "../../ontology/ontology.js";
import type { Filter, Owner } from "../../store/filter.js";
import { parseId } from "../../store/ids.js";
import type { ArgumentRecord, Kind, PartKind, Records } from "../../store/records.js";
import type { DocumentVersion, Found, Range, Store, StoreReader } from "../../store/store.js";
import { storedOntology } from "../../store/storedPacks.js";
import { CHARACTERS_AN_OBJECT } from "../limits.js";

/** A record knows its source, so that one set of resolvers serves both stored documents and `extract`. */
export type Loaded<K extends Kind> = Records[K] & { readonly source: Source };
export type LoadedArgument = ArgumentRecord & { readonly source: Source };

/** A reader behind DataLoaders: all the rows at one level of a query share one trip to the store. */
export class Source {
  private readonly loaders = new Map<string, unknown>();
  private loadedOntology: Promise<Ontology> | undefined;

  constructor(
    /** The store, or a text that is not stored. */
    readonly reader: StoreReader,
    /** For what spans documents. */
    readonly store: Store,
    readonly spend: (objects: number) => void,
  ) {}

  ontology(): Promise<Ontology> {
    return (this.loadedOntology ??= storedOntology(this.store));
  }

  async optional<K extends Kind>(kind: K, id: string): Promise<Loaded<K> | null> {
    this.spend(1);
    return (await this.records(kind).load(id)) ?? null;
  }

  /** For an id that another record gave, which can be missing only if a write came in between. */
  async one<K extends Kind>(kind: K, id: string): Promise<Loaded<K>> {
    const record = await this.optional(kind, id);
    if (!record) throw documentChanged();
    return record;
  }

  /** Leaves out what was deleted after its id was found. */
  async many<K extends Kind>(kind: K, ids: readonly string[]): Promise<Loaded<K>[]> {
    this.spend(ids.length);
    const loader = this.records(kind);
    return (await Promise.all(ids.map((id) => loader.load(id)))).filter((record) => record !== undefined);
  }

  arguments(records: readonly ArgumentRecord[]): LoadedArgument[] {
    this.spend(records.length);
    return records.map((record) => ({ ...record, source: this }));
  }

  async text({ id, contentHash }: DocumentVersion): Promise<string> {
    const stored = await this.loader("text", async (ids) => byId(await this.reader.loadTexts(ids))).load(id);
    if (stored?.contentHash !== contentHash) throw documentChanged();
    this.spend(Math.floor(stored.text.length / CHARACTERS_AN_OBJECT));
    return stored.text;
  }

  /** All that a filter finds in one document. */
  async findIn(documentId: string, kind: PartKind, filter: Filter): Promise<Found[]> {
    const loader = this.loader(`${kind} ${JSON.stringify(filter)}`, async (documentIds) => {
      const byDocument = new Map(documentIds.map((id) => [id, [] as Found[]]));
      for (const found of await this.reader.find(kind, { ...filter, documentIds })) {
        byDocument.get(parseId(found.id)?.documentId ?? "")?.push(found);
      }
      return byDocument;
    });
    return (await loader.load(documentId)) ?? [];
  }

  findOf(owner: Owner, id: string, kind: Kind, filter: Filter, range: Range): Promise<Found[]> {
    return this.each(["find", owner, kind, filter, range], id, (ids) =>
      this.store.findEach(kind, owner, ids, filter, range),
    );
  }

  countOf(owner: Owner, id: string, kind: Kind, filter: Filter): Promise<number> {
    return this.each(["count", owner, kind, filter], id, (ids) => this.store.countEach(kind, owner, ids, filter));
  }

  private async each<V>(question: unknown[], id: string, ask: (ids: readonly string[]) => Promise<V[]>): Promise<V> {
    const load = async (ids: readonly string[]): Promise<Map<string, V>> =>
      new Map((await ask(ids)).map((answer, k) => [ids[k]!, answer]));
    return (await this.loader(JSON.stringify(question), load).load(id))!;
  }

  private records<K extends Kind>(kind: K): DataLoader<string, Loaded<K> | undefined> {
    return this.loader(kind, async (ids) => {
      const records = await this.reader.load(kind, ids);
      return byId(records.map((record) => ({ ...record, source: this })));
    });
  }

  loader<V>(
    name: string,
    load: (ids: readonly string[]) => Promise<Map<string, V>>,
  ): DataLoader<string, V | undefined> {
    if (!this.loaders.has(name)) {
      const batch = (ids: readonly string[]): Promise<unknown[]> =>
        load(ids).then((found) => ids.map((id) => found.get(id)));
      this.loaders.set(name, new DataLoader(batch));
    }
    return this.loaders.get(name) as DataLoader<string, V | undefined>;
  }
}

function byId<V extends { readonly id: string }>(values: readonly V[]): Map<string, V> {
  return new Map(values.map((value) => [value.id, value]));
}
