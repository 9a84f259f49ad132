import { UserError } from "../../text/userError.js";
import { checkBase, DEFAULT_BASE } from "./iris.js";

export interface RdfOptions {
  readonly collection: string | undefined;
  /** Of the facts and event groups. */
  readonly minConfidence: number | undefined;
  /** What the IRI of every record starts with. */
  readonly base: string;
}

/** As typed in a query string or a command. */
export type GivenOptions = { readonly [Option in keyof RdfOptions]?: string | undefined };

export const RDF_OPTIONS = ["collection", "minConfidence", "base"] as const;

export function rdfOptions({ collection, minConfidence, base = DEFAULT_BASE }: GivenOptions): RdfOptions {
  checkBase(base);
  if (minConfidence !== undefined && !(/^(\d+\.?\d*|\.\d+)$/.test(minConfidence) && Number(minConfidence) <= 1)) {
    const message = "The least confidence must be a number from 0 to 1, such as 0.8.";
    throw new UserError("INVALID_FILTER", message, "minConfidence");
  }
  return { collection, base, minConfidence: minConfidence === undefined ? undefined : Number(minConfidence) };
}
