import { Command } from "commander";
import { fitAndWrite, type FitOptions, withFitOptions } from "./fitTarget.js";
import { print } from "./print.js";

export function fitCalibrationCommand(): Command {
  const command = new Command("calibration")
    .description("fit the confidences of arguments and relations; run it after the other fits")
    .argument("<corpus>", "fully labelled documents that the model was not trained on");
  return withFitOptions(command).action(fit);
}

function fit(file: string, options: FitOptions): Promise<void> {
  return fitAndWrite("calibration", options, async (model) => {
    const { readLabelled, readLessons } = await import("../fitting/calibration/lessons.js");
    const { fitCalibration } = await import("../fitting/calibration/fitCalibration.js");
    const { calibrationReport } = await import("../fitting/calibration/calibrationReport.js");

    const lessons = await readLessons(model, await readLabelled(file));
    await print(calibrationReport(lessons));
    return fitCalibration(lessons);
  });
}
