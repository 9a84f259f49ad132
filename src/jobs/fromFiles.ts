import { createHash } from "node:crypto";
import { namingSetting, type Spelling } from "../formats/namingSetting.js";
import type { ReadItem } from "../formats/readDocuments.js";
import type { DocumentInput } from "../knowledge/acceptDocument.js";
import { UserError } from "../text/userError.js";
import type { JobInput } from "./draftJob.js";

/** What every document of a run gets, unless its file says otherwise. */
export type Defaults = Pick<DocumentInput, "date" | "wikidata"> & { readonly lazy?: boolean | undefined };

/** Makes job inputs of what the files of one run hold. */
export class FromFiles {
  /** From a short hash of each id that a file gave to one of its text. */
  private readonly texts = new Map<number, number>();

  constructor(
    private readonly defaults: Defaults,
    private readonly spell: Spelling,
  ) {}

  /** `whole` names a file that is one document. A row without an id is known by its text. */
  input(item: ReadItem, whole: { readonly externalId?: string; readonly title?: string }): JobInput {
    if ("error" in item) return { place: item.place, error: namingSetting(item.error, this.spell) };
    const { place, document, row } = item;
    // Two tables that each count from 1 would silently replace each other's rows.
    if (document.externalId !== undefined && !this.isFree(document.externalId, document.text)) {
      const message = `An earlier row has the id ${JSON.stringify(document.externalId.slice(0, 100))} and another text. Choose a column of unique ids, or none.`;
      return { place, error: namingSetting(new UserError("DUPLICATE_ID", message, "idColumn"), this.spell) };
    }
    const { date, wikidata, lazy = false } = this.defaults;
    const own = row === undefined ? whole : undefined;
    return {
      ...{ ...document, place, wikidata, lazy },
      externalId: document.externalId ?? own?.externalId,
      title: document.title ?? own?.title,
      date: document.date ?? date,
    };
  }

  private isFree(externalId: string, text: string): boolean {
    const [id, content] = [externalId, text].map(shortHash) as [number, number];
    if (!this.texts.has(id)) this.texts.set(id, content);
    return this.texts.get(id) === content;
  }
}

/** 53 bits, which a number holds in less memory than a string would. */
function shortHash(value: string): number {
  return Number(createHash("sha256").update(value).digest().readBigUInt64BE() >> 11n);
}
