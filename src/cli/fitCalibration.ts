import { join } from "node:path";
import { Command } from "commander";
import type { ExtractorOptions } from "../extraction/extractor.js";
import { withGraphOptions } from "./modelOptions.js";
import { print } from "./print.js";

interface Options extends Pick<ExtractorOptions, "model" | "device"> {
  readonly out?: string;
}

export function fitCalibrationCommand(): Command {
  const command = new Command("calibration")
    .description("fit the confidences of arguments and relations; run it after the other fits")
    .argument("<corpus>", "fully labelled documents that the model was not trained on")
    .option("--out <file>", "where to write (default: calibration.json in the model folder)");
  return withGraphOptions(command).action(fit);
}

async function fit(file: string, { model: path, device = "auto", out }: Options): Promise<void> {
  // Loaded here, so that the other commands keep the runtime off their main thread.
  const { writeFittedFile } = await import("../model/fittedFile.js");
  const { Model } = await import("../model/model.js");
  const { DEFAULT_MODEL } = await import("../model/modelFolder.js");
  const { readLabelled, readLessons } = await import("../fitting/calibration/lessons.js");
  const { fitCalibration } = await import("../fitting/calibration/fitCalibration.js");
  const { calibrationReport } = await import("../fitting/calibration/calibrationReport.js");

  const documents = await readLabelled(file);
  const model = await Model.open(path ?? DEFAULT_MODEL, device);
  const lessons = await readLessons(model, documents);
  await print(calibrationReport(lessons));
  const target = out ?? join(model.folder.path, "calibration.json");
  await writeFittedFile(target, model.folder, fitCalibration(lessons));
  await print(`Wrote ${target}`);
}
