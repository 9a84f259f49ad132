import { readFittedFile } from "../model/fittedFile.js";
import type { ModelFolder } from "../model/modelFolder.js";
import { Ontology } from "../ontology/ontology.js";
import { packStamp } from "../ontology/packs/packStamp.js";
import { type Pack, readPacks } from "../ontology/packs/readPacks.js";
import { UserError } from "../text/userError.js";
import { type Calibration, calibrationFile } from "./calibration/calibration.js";
import { type JointDecoder, jointFile, JointModel } from "./joint/jointModel.js";
import type { Extension } from "./reading/extension.js";
import { defaultResolver, openResolver } from "./resolver/openResolver.js";
import type { ResolverFactory, ResolverName } from "./resolver/resolver.js";

export const DECODERS = ["joint", "greedy"] as const;

/** Each choice defaults to the best that the model folder has a fitted file for. */
export interface DecoderOptions {
  /** How triggers and event chains are decided. */
  readonly decoder?: (typeof DECODERS)[number] | undefined;
  /** How entity chains are decided. */
  readonly resolver?: ResolverName | undefined;
  /** Whether to keep the model's own confidences, and all of its links. */
  readonly uncalibrated?: boolean | undefined;
  /** The folders of ontology packs. */
  readonly pack?: readonly string[] | undefined;
}

/** What was fitted on a model's scores. Where a part is absent, those scores are taken greedily, as they are. */
export interface Decoders {
  readonly joint?: JointDecoder | undefined;

  readonly resolver?: ResolverFactory | undefined;

  readonly calibration?: Calibration | undefined;

  /** In order of name. */
  readonly packs?: readonly Pack[];

  /** The built-in types and those of `packs`. */
  readonly ontology?: Ontology;

  /** Finds the events of `packs`. */
  readonly extension?: Extension | undefined;

  /** The choices that differ from the folder's defaults. */
  readonly choices?: readonly string[];
}

/** Loads the fitted files that a model folder holds, and the packs. */
export async function openDecoders(folder: ModelFolder, options: DecoderOptions = {}, threads = 1): Promise<Decoders> {
  const choices: string[] = [];
  if (options.decoder === "greedy" && folder.files.includes("joint.json")) choices.push("greedy");
  const joint = await openJoint(folder, options.decoder);

  const resolverName = options.resolver ?? defaultResolver(folder);
  if (resolverName !== defaultResolver(folder)) choices.push(resolverName);
  const resolver = await openResolver(folder, resolverName);

  if (options.uncalibrated && folder.files.includes("calibration.json")) choices.push("uncalibrated");
  const calibration = options.uncalibrated ? undefined : await readFittedFile(folder, "calibration", calibrationFile);

  const packs = await readPacks(options.pack ?? []);
  const ontology = new Ontology(packs.map(({ definition }) => definition));

  const extension = await openExtension(folder, packs, ontology, threads);

  return { joint, resolver, calibration, packs, ontology, extension, choices };
}

/** Loaded only when needed: the server's own process imports this file, and never loads the ONNX runtime. */
async function openExtension(
  folder: ModelFolder,
  packs: readonly Pack[],
  ontology: Ontology,
  threads: number,
): Promise<Extension | undefined> {
  return packs.length > 0
    ? (await import("./packs/openPacks.js")).openPacks(folder, packs, ontology, threads)
    : undefined;
}

async function openJoint(folder: ModelFolder, decoder: DecoderOptions["decoder"]): Promise<JointModel | undefined> {
  const file = decoder === "greedy" ? undefined : await readFittedFile(folder, "joint", jointFile);
  if (file || decoder !== "joint") return file && new JointModel(file);
  throw new UserError(
    "MODEL_UNAVAILABLE",
    `The model in ${folder.path} has no joint.json. Run \`throughline fit joint\` on it, or use --decoder greedy.`,
  );
}

/** Stores record this, so it differs wherever the graphs of one text may. */
export function versionWith(modelVersion: string, { choices = [], packs = [] }: Decoders): string {
  return [modelVersion, ...choices, ...packs.map(packStamp)].join("+");
}
