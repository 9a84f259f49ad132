import { availableParallelism } from "node:os";
import { join } from "node:path";
import { env, InferenceSession } from "onnxruntime-node";
import { UserError } from "../text/userError.js";
import type { Device, DeviceChoice } from "./device.js";
import { modelError } from "./modelFolder.js";

// Its faults reach us as exceptions; logged as well, they would come with build paths and colour codes.
env.logLevel = "fatal";

const REMEDIES = {
  cuda: "It needs an NVIDIA GPU with CUDA and cuDNN, and onnxruntime's CUDA provider (see docs/running.md)",
  webgpu: "It needs a GPU with a Vulkan, Metal or Direct3D 12 driver",
};

export function sessionOptions(device: Device): InferenceSession.SessionOptions {
  return {
    executionProviders: [device],
    intraOpNumThreads: availableParallelism(),
    logSeverityLevel: 4,
    // Each graph has its own threads, which would go on spinning on the cores that the next graph needs.
    extra: { session: { force_spinning_stop: "1" } },
  };
}

export async function openSession(folder: string, graph: string, device: Device): Promise<InferenceSession> {
  try {
    return await InferenceSession.create(join(folder, `${graph}.onnx`), sessionOptions(device));
  } catch (error) {
    // The runtime puts its source path and function ahead of the cause.
    const cause = (error as Error).message.trim().replace(/^\/onnxruntime_src.* was false\. /s, "");
    if (device === "cpu") throw modelError(folder, `${graph}.onnx: ${cause}`);
    throw new UserError(
      "DEVICE_UNAVAILABLE",
      `Cannot run the model on ${device} (${cause}). ${REMEDIES[device]}, or use --device cpu.`,
    );
  }
}

/** `auto` never picks WebGPU, whose adapter may be a software one that is slower than the CPU. */
export async function openEncoder(folder: string, choice: DeviceChoice): Promise<[InferenceSession, Device]> {
  if (choice === "auto") return openEncoder(folder, "cuda").catch(() => openEncoder(folder, "cpu"));
  return [await openSession(folder, choice === "cpu" ? "encoder-cpu" : "encoder-gpu", choice), choice];
}
