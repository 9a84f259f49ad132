import shipyard from "../../examples/shipyard.txt";
import takeover from "../../examples/takeover.txt";
import trial from "../../examples/trial.txt";
import type { Draft } from "../api/upload.js";

export const EXAMPLES: ReadonlyMap<string, Draft> = new Map([
  ["shipyard", { title: "A shipyard in Bergen", text: shipyard.trimEnd() }],
  ["takeover", { title: "A takeover", text: takeover.trimEnd() }],
  ["trial", { title: "A fraud trial", text: trial.trimEnd() }],
]);
