import type { DocumentGraph } from "./documentGraph.js";
import type { ExtractionRequest, ModelInfo } from "./extractor.js";

/** The id of the reply that says whether the model loaded. */
export const OPENING = 0;

export interface WorkerRequest {
  readonly id: number;
  readonly request: ExtractionRequest;
}

/** Cloning an error between threads drops its class and fields, so a UserError travels as data. */
export type WorkerReply = { readonly id: number } & (
  | { readonly result: ModelInfo | DocumentGraph }
  | { readonly userError: { readonly code: string; readonly message: string; readonly field: string | undefined } }
  | { readonly fault: unknown }
);
