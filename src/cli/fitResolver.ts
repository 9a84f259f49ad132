import { join } from "node:path";
import { Command, Option } from "commander";
import type { ExtractorOptions } from "../extraction/extractor.js";
import { type Embedding, EMBEDDINGS } from "../extraction/resolver/embeddingFeatures.js";
import { resolverFile } from "../extraction/resolver/resolverFile.js";
import { withGraphOptions } from "./modelOptions.js";
import { print } from "./print.js";

interface Options extends Pick<ExtractorOptions, "model" | "device"> {
  readonly long?: readonly string[];
  readonly embeddings?: readonly Embedding[];
  readonly ablation?: boolean;
  readonly out?: string;
}

export function fitResolverCommand(): Command {
  const command = new Command("resolver")
    .description("fit the mention-pair resolvers of entity chains, and print their cross-validated scores")
    .argument("<corpus>", "documents with every mention labelled, that the model was not trained on")
    .option("--long <files...>", "longer documents, whose mentions may follow other rules")
    .addOption(
      new Option("--embeddings <features...>", "embedding features to use (default: none)").choices(EMBEDDINGS),
    )
    .option("--ablation", "also score each embedding feature, and all three")
    .option("--out <file>", "where to write (default: resolver.json in the model folder)");
  return withGraphOptions(command).action(fit);
}

async function fit(file: string, { long = [], ablation = false, ...options }: Options): Promise<void> {
  // Loaded here, so that the other commands keep the runtime off their main thread.
  const { readCorpora } = await import("../fitting/resolver/readCorpora.js");
  const { fitResolver } = await import("../fitting/resolver/fitResolver.js");
  const { resolverReport } = await import("../fitting/resolver/resolverReport.js");
  const { writeFittedFile } = await import("../model/fittedFile.js");
  const { Model } = await import("../model/model.js");
  const { DEFAULT_MODEL } = await import("../model/modelFolder.js");

  const files = await readCorpora(file, long);
  const model = await Model.open(options.model ?? DEFAULT_MODEL, options.device ?? "auto");
  const embeddings = EMBEDDINGS.filter((one) => options.embeddings?.includes(one));
  const { fitted, rows } = await fitResolver(model, files, { embeddings, ablation });
  await print(resolverReport(files, rows));
  const target = options.out ?? join(model.folder.path, "resolver.json");
  await writeFittedFile(target, model.folder, resolverFile.encode(fitted));
  await print(`Wrote ${target}`);
}
