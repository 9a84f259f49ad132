import { Command } from "commander";
import { fitCalibrationCommand } from "./fitCalibration.js";
import { fitJointCommand } from "./fitJoint.js";
import { fitResolverCommand } from "./fitResolver.js";

export function fitCommand(): Command {
  const command = new Command("fit").description("fit a decoder to a model's scores on a labelled corpus");
  command.addCommand(fitResolverCommand());
  command.addCommand(fitJointCommand());
  command.addCommand(fitCalibrationCommand());
  return command;
}
