import type { LinkerInput } from "../../model/model.js";
import type { LinkScores } from "../../model/scores.js";
import type { ReadItem } from "./chainMemory.js";
import type { Item } from "./item.js";
import type { PooledLink } from "./poolLinks.js";

/** A chunk's table, once its mentions are read. */
export interface Table {
  readonly items: readonly Item[];
  /** Rows before this one came without the text around them. */
  readonly firstNear: number;
  /** Rows before this one are recalled from earlier chunks. */
  readonly firstOwn: number;
  /** With gaps for the chunk's triggers. */
  readonly rows: readonly (ReadItem | undefined)[];
  readonly input: LinkerInput;
  readonly scores: LinkScores;
  /** Whether or not a trigger's type takes the role. */
  readonly links: readonly PooledLink[];
}
