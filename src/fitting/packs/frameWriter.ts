import { openDecoders } from "../../extraction/decoders.js";
import type { ExtractorOptions } from "../../extraction/extractor.js";
import { InputTable } from "../../model/inputTable.js";
import { Model } from "../../model/model.js";
import { DEFAULT_MODEL } from "../../model/modelFolder.js";
import { readJsonLines } from "../../text/readJsonLines.js";
import { encodeLabelled, labelledText } from "./encodeLabelled.js";
import { encodeSentences } from "./encodeSentences.js";
import { bytesOf, type Frame } from "./frames.js";

/** Turns texts into the trainer's frames: one that opens each document, then its sentences, then its scenes. */
export class FrameWriter {
  private constructor(
    private readonly model: Model,
    private readonly table: InputTable,
  ) {}

  static async open({ model = DEFAULT_MODEL, device = "auto", cores }: ExtractorOptions): Promise<FrameWriter> {
    return new FrameWriter(await Model.open(model, device, { threads: cores }), await InputTable.open(model));
  }

  heading(): Buffer {
    const { graphs, labels } = this.model.folder;
    return bytesOf({ fields: { kind: "model", graphs, roles: labels.core.roles } });
  }

  async *labelled(path: string): AsyncGenerator<Buffer> {
    const decoders = await openDecoders(this.model.folder);
    for (const { value } of await readJsonLines(path, labelledText)) {
      yield* documentOf(await encodeLabelled(this.model, this.table, decoders, value));
    }
  }

  async *unlabelled(texts: AsyncIterable<string>): AsyncGenerator<Buffer> {
    for await (const text of texts) yield* documentOf(encodeSentences(this.model, this.table, text));
  }
}

async function* documentOf(frames: Iterable<Frame> | AsyncIterable<Frame>): AsyncGenerator<Buffer> {
  yield bytesOf({ fields: { kind: "document" } });
  for await (const frame of frames) yield bytesOf(frame);
}
