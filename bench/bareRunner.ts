// A runner (see runners.ts) of the bare ONNX graphs. Its argument is the number of threads.
import { createInterface } from "node:readline";
import { Model } from "../src/model/model.js";
import { DEFAULT_MODEL } from "../src/model/modelFolder.js";
import { bareGraphs, exportedGraphs, recordRuns } from "./bareGraphs.js";
import type { Order } from "./runners.js";

const threads = Number(process.argv[2]);
const model = await Model.open(DEFAULT_MODEL, "cpu", { threads });
const asExported = await exportedGraphs(DEFAULT_MODEL, threads);
let recorded: Awaited<ReturnType<typeof recordRuns>> | undefined;
for await (const line of createInterface({ input: process.stdin })) {
  if (recorded) {
    const { indexes, exported } = JSON.parse(line) as Order;
    for (const index of indexes) await (exported ? asExported : bareGraphs)(recorded[index])();
  } else {
    recorded = await recordRuns(model, JSON.parse(line) as string[]);
    await asExported(recorded[0])();
  }
  console.log("done");
}
