import type { ProseFormat } from "../format.js";
import type { DateOrder, ReadDocument } from "../readItem.js";

export interface ParseRequest {
  readonly format: Exclude<ProseFormat, "text">;
  readonly bytes: Uint8Array;
  readonly encoding?: string;
  readonly dateOrder?: DateOrder;
  readonly maxBytes?: number;
  /** Lets a parser give up early on a text that would be refused anyway. */
  readonly mostCharacters: number;
}

export type ParseReply =
  | { readonly document: ReadDocument }
  | { readonly userError: { readonly code: string; readonly message: string; readonly field?: string } };

/** `bloated`: the process has kept so much memory that the next file would be blamed for it. */
export type HostReply = ParseReply & { readonly bloated: boolean };
