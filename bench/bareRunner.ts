// A runner (see runners.ts) of the bare ONNX graphs. Its argument is the number of threads.
import { createInterface } from "node:readline";
import { Model } from "../src/model/model.js";
import { DEFAULT_MODEL } from "../src/model/modelFolder.js";
import { bareGraphs } from "./bareGraphs.js";
import { inTurn, type Job } from "./timing.js";

const model = await Model.open(DEFAULT_MODEL, "cpu", { threads: Number(process.argv[2]) });
let jobs: Job[] | undefined;
for await (const line of createInterface({ input: process.stdin })) {
  if (jobs) await inTurn((JSON.parse(line) as number[]).map((index) => jobs![index]))();
  else jobs = await bareGraphs(model, JSON.parse(line) as string[]);
  console.log("done");
}
