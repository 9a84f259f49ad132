import { Command, Option } from "commander";
import { type Embedding, EMBEDDINGS } from "../extraction/resolver/embeddingFeatures.js";
import { resolverFile } from "../extraction/resolver/resolverFile.js";
import { fitAndWrite, type FitOptions, withFitOptions } from "./fitTarget.js";
import { print } from "./print.js";

interface Options extends FitOptions {
  readonly long?: readonly string[];
  readonly embeddings?: readonly Embedding[];
  readonly ablation?: boolean;
}

export function fitResolverCommand(): Command {
  const command = new Command("resolver")
    .description("fit the mention-pair resolvers of entity chains, and print their cross-validated scores")
    .argument("<corpus>", "documents with every mention labelled, that the model was not trained on")
    .option("--long <files...>", "longer documents, whose mentions may follow other rules")
    .addOption(
      new Option("--embeddings <features...>", "embedding features to use (default: none)").choices(EMBEDDINGS),
    )
    .option("--ablation", "also score each embedding feature, and all three");
  return withFitOptions(command).action(fit);
}

function fit(file: string, { long = [], ablation = false, ...options }: Options): Promise<void> {
  return fitAndWrite("resolver", options, async (model) => {
    const { readCorpora } = await import("../fitting/resolver/readCorpora.js");
    const { fitResolver } = await import("../fitting/resolver/fitResolver.js");
    const { resolverReport } = await import("../fitting/resolver/resolverReport.js");

    const files = await readCorpora(file, long);
    const embeddings = EMBEDDINGS.filter((one) => options.embeddings?.includes(one));
    const { fitted, rows } = await fitResolver(model, files, { embeddings, ablation });
    await print(resolverReport(files, rows));
    return resolverFile.encode(fitted);
  });
}
