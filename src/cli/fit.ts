import { Command } from "commander";

export function fitCommand(): Command {
  const command = new Command("fit").description("fit a decoder to a model's scores on a labelled corpus");
  return command;
}
