import { join } from "node:path";
import { Command } from "commander";
import type { ExtractorOptions } from "../extraction/extractor.js";
import { withGraphOptions } from "./modelOptions.js";
import { print } from "./print.js";

interface Options extends Pick<ExtractorOptions, "model" | "device"> {
  readonly out?: string;
  readonly ablation?: boolean;
}

export function fitJointCommand(): Command {
  const command = new Command("joint")
    .description("fit the factors that tie triggers, anaphoricity and event coreference")
    .argument("<corpus>", "documents with typed triggers and event chains, which the model was not trained on")
    .option("--out <file>", "where to write (default: joint.json in the model folder)")
    .option("--ablation", "also cross-validate with and without each kind of factor");
  return withGraphOptions(command).action(fit);
}

async function fit(file: string, { model: path, device = "auto", out, ablation = false }: Options): Promise<void> {
  // Loaded here, so that the other commands keep the runtime off their main thread.
  const { writeFittedFile } = await import("../model/fittedFile.js");
  const { Model } = await import("../model/model.js");
  const { DEFAULT_MODEL } = await import("../model/modelFolder.js");
  const { fitJoint } = await import("../fitting/joint/fitJoint.js");
  const { jointReport } = await import("../fitting/joint/jointReport.js");
  const { labelChunks } = await import("../fitting/joint/labelChunks.js");
  const { readEventCorpus } = await import("../fitting/joint/readEventCorpus.js");
  const { rememberScores } = await import("../fitting/joint/rememberScores.js");
  const { DEFAULT_SETTINGS } = await import("../fitting/joint/settings.js");

  const model = await Model.open(path ?? DEFAULT_MODEL, device);
  const documents = await readEventCorpus(file, model.labels.core.triggers);
  const graphs = rememberScores(model);
  for await (const line of jointReport(graphs, documents, DEFAULT_SETTINGS, ablation)) await print(line);

  const chunks = await labelChunks(graphs, documents, DEFAULT_SETTINGS.leastCandidate);
  const target = out ?? join(model.folder.path, "joint.json");
  await writeFittedFile(target, model.folder, fitJoint(chunks.flat(), DEFAULT_SETTINGS));
  await print(`Wrote ${target}`);
}
