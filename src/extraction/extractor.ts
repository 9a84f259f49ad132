import type { Device, DeviceChoice } from "../model/device.js";
import type { PackDefinition } from "../ontology/packs/packDefinition.js";
import type { DecoderOptions } from "./decoders.js";
import type { DocumentGraph } from "./documentGraph.js";

export interface ExtractorOptions extends DecoderOptions {
  /** A model folder; the default is the package's `models/en`. */
  readonly model?: string | undefined;
  readonly device?: DeviceChoice | undefined;
  /** How many cores to use; the default is all. */
  readonly cores?: number | undefined;
}

export interface ExtractionRequest {
  readonly text: string;
  /** The document's date as `YYYY-MM-DD`, against which relative dates resolve. */
  readonly date?: string | null | undefined;
  /** Whether to read the Wikidata properties too. */
  readonly wikidata?: boolean | undefined;
}

export interface ExtractionOptions {
  /** Marks work that nobody waits on. It runs in other processes, of lower priority. */
  readonly bulk?: boolean | undefined;
  /** Stops the request, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

export interface ModelInfo {
  /** Made from the model's files, the choice of decoders and the packs, so it changes whenever they do. */
  readonly version: string;
  /** The device that is really in use. */
  readonly device: Device;
  /** The packs that it reads with. */
  readonly packs?: readonly PackDefinition[] | undefined;
}

export interface Extractor {
  readonly info: ModelInfo;
  /** How many bulk requests a caller should keep in flight to fill the device. */
  readonly capacity: number;
  /** Rejects with a UserError where `checkText` would throw one. */
  extract(request: ExtractionRequest, options?: ExtractionOptions): Promise<DocumentGraph>;
  /** Rejects the requests that are under way. */
  close(): Promise<void>;
}
