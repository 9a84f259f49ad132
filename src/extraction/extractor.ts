import type { Device, DeviceChoice } from "../model/device.js";
import type { DecoderOptions } from "./decoders.js";
import type { DocumentGraph } from "./documentGraph.js";

export interface ExtractorOptions extends DecoderOptions {
  /** A model folder; the default is the package's `models/en`. */
  readonly model?: string | undefined;
  readonly device?: DeviceChoice | undefined;
}

export interface ExtractionRequest {
  readonly text: string;
  /** The document's date as `YYYY-MM-DD`, against which relative dates resolve. */
  readonly date?: string | null | undefined;
  /** Whether to read the Wikidata properties too. */
  readonly wikidata?: boolean | undefined;
}

export interface ModelInfo {
  /** Made from the model's files and the choice of decoders, so it changes whenever they do. */
  readonly version: string;
  /** The device that is really in use. */
  readonly device: Device;
}

export interface Extractor {
  readonly info: ModelInfo;
  /** Rejects with a UserError where `checkText` would throw one. */
  extract(request: ExtractionRequest): Promise<DocumentGraph>;
  close(): Promise<void>;
}
