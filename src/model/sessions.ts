import "./noTelemetry.js";
import { resolve } from "node:path";
import { env, InferenceSession } from "onnxruntime-node";
import { UserError } from "../text/userError.js";
import type { Device } from "./device.js";
import { UNWANTED_OPTIMISER } from "./fasterOnCpu.js";
import { modelError } from "./modelFolder.js";
import type { OnnxGraph } from "./onnxGraph.js";

// Its faults reach us as exceptions; logged as well, they would come with build paths and colour codes.
env.logLevel = "fatal";

const REMEDIES = {
  cuda: "It needs an NVIDIA GPU with CUDA and cuDNN, and onnxruntime's CUDA provider (see docs/running.md)",
  webgpu: "It needs a GPU with a Vulkan, Metal or Direct3D 12 driver",
};

export function sessionOptions(folder: string, device: Device, threads: number): InferenceSession.SessionOptions {
  return {
    executionProviders: [device],
    intraOpNumThreads: threads,
    logSeverityLevel: 4,
    extra: {
      optimization: { disable_specified_optimizers: UNWANTED_OPTIMISER },
      session: {
        // Each graph has its own threads, which would go on spinning on the cores that the next graph needs.
        force_spinning_stop: "1",
        model_external_initializers_file_folder_path: resolve(folder),
      },
    },
  };
}

export async function openSession(
  folder: string,
  graph: OnnxGraph,
  device: Device,
  threads: number,
): Promise<InferenceSession> {
  try {
    return await InferenceSession.create(graph.bytes, sessionOptions(folder, device, threads));
  } catch (error) {
    // The runtime puts its source path and function ahead of the cause.
    const cause = (error as Error).message.trim().replace(/^\/onnxruntime_src.* was false\. /s, "");
    if (device === "cpu") throw modelError(folder, `${graph.files.join(" with ")}: ${cause}`);
    throw new UserError(
      "DEVICE_UNAVAILABLE",
      `Cannot run the model on ${device} (${cause}). ${REMEDIES[device]}, or use --device cpu.`,
    );
  }
}
