import { Command } from "commander";
import { fitAndWrite, type FitOptions, withFitOptions } from "./fitTarget.js";
import { print } from "./print.js";

interface Options extends FitOptions {
  readonly ablation?: boolean;
}

export function fitJointCommand(): Command {
  const command = new Command("joint")
    .description("fit the factors that tie triggers, anaphoricity and event coreference")
    .argument("<corpus>", "documents with typed triggers and event chains, which the model was not trained on")
    .option("--ablation", "also cross-validate with and without each kind of factor");
  return withFitOptions(command).action(fit);
}

function fit(file: string, { ablation = false, ...options }: Options): Promise<void> {
  return fitAndWrite("joint", options, async (model) => {
    const { fitJoint } = await import("../fitting/joint/fitJoint.js");
    const { jointReport } = await import("../fitting/joint/jointReport.js");
    const { chunkLabeller } = await import("../fitting/joint/labelChunks.js");
    const { readEventCorpus } = await import("../fitting/joint/readEventCorpus.js");
    const { rememberScores } = await import("../fitting/joint/rememberScores.js");
    const { DEFAULT_SETTINGS } = await import("../fitting/joint/settings.js");

    const documents = await readEventCorpus(file, model.labels.core.triggers);
    const graphs = rememberScores(model);
    const chunksAt = chunkLabeller(graphs, documents);
    for await (const line of jointReport(graphs, documents, chunksAt, DEFAULT_SETTINGS, ablation)) await print(line);
    const chunks = await chunksAt(DEFAULT_SETTINGS.leastCandidate);
    return fitJoint(chunks.flat(), DEFAULT_SETTINGS);
  });
}
