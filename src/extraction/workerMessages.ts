import type { DocumentGraph } from "./documentGraph.js";
import type { ExtractionRequest, ExtractorOptions, ModelInfo } from "./extractor.js";

/** The id of the reply that says whether the model loaded. */
export const OPENING = 0;

/** A worker's one argument, as JSON. */
export interface WorkerOptions extends Omit<ExtractorOptions, "cores"> {
  readonly threads: number;
}

/** A request that is aborted is still answered, so that both sides agree on what the worker holds. */
export type WorkerRequest = { readonly id: number } & (
  { readonly request: ExtractionRequest } | { readonly abort: true }
);

/** Cloning an error between processes drops its class and fields, so a UserError travels as data. */
export type WorkerReply = { readonly id: number } & (
  | { readonly result: ModelInfo | DocumentGraph }
  | { readonly userError: { readonly code: string; readonly message: string; readonly field: string | undefined } }
  | { readonly fault: unknown }
);
