import { pipeline } from "node:stream/promises";
import { Command } from "commander";
import type { DeviceChoice } from "../model/device.js";
import type { Store } from "../store/store.js";
import { withCoresOption, withGraphOptions } from "./modelOptions.js";
import { type StoreOptions, withExistingStore, withStoreOptions } from "./storeOptions.js";

interface Options extends StoreOptions {
  readonly model?: string;
  readonly device: DeviceChoice;
  readonly cores?: number;
  readonly labelled?: string;
  readonly stored?: boolean;
  readonly collection?: string;
}

/** The trainer of packs runs this, so that it learns from exactly what a pack is given when it runs. */
export function encodeCommand(): Command {
  const command = new Command("encode")
    .description("write what a pack would be told of some texts, for `training/run teach`")
    .argument("[paths...]", "files or folders of unlabelled text")
    .option("--labelled <file>", "JSON Lines of texts with their triggers")
    .option("--stored", "the store's documents, as unlabelled text")
    .option("--collection <name>", "only this collection of the store");
  return withStoreOptions(withCoresOption(withGraphOptions(command))).action((paths: string[], options: Options) =>
    options.stored ? withExistingStore(options, (store) => encode(paths, options, store)) : encode(paths, options),
  );
}

async function encode(paths: string[], options: Options, store?: Store): Promise<void> {
  const { FrameWriter } = await import("../fitting/packs/frameWriter.js");
  const { textsOfFiles, textsOfStore } = await import("../fitting/packs/unlabelledTexts.js");
  const writer = await FrameWriter.open(options);
  const send = (frames: Iterable<Buffer> | AsyncIterable<Buffer>): Promise<void> =>
    pipeline(frames, process.stdout, { end: false });
  await send([writer.heading()]);
  if (options.labelled) await send(writer.labelled(options.labelled));
  await send(writer.unlabelled(textsOfFiles(paths, (message) => console.error(`Passed over ${message}`))));
  if (store) await send(writer.unlabelled(textsOfStore(store, options.collection)));
}
