import "./noTelemetry.js";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { InferenceSession, Tensor } from "onnxruntime-node";
import { z } from "zod";
import { eventTypesOf } from "../ontology/packs/packTypes.js";
import { LEARNT_FILES, type Pack } from "../ontology/packs/readPacks.js";
import { UserError } from "../text/userError.js";
import { partOf, statesTensor, tokensIn } from "./graphRuns.js";
import type { ModelFolder } from "./modelFolder.js";
import type { States } from "./scores.js";
import { sessionOptions } from "./sessions.js";

const taggerFile = z
  .object({
    /** The hash of the model whose states it learnt from. */
    graphs: z.string(),
    /** Their SHA-256. Another pack's networks may have the same shape, and would give its events under these names. */
    files: z.record(z.enum(["tagger.onnx", "roles.onnx"]), z.string()),
    types: z.array(z.string()).min(1),
    roles: z.array(z.string()),
    /** A CRF's scores, as [from][to]. */
    transitions: z.array(z.array(z.number())).nullable(),
  })
  .refine(
    ({ types, transitions }) =>
      !transitions || [transitions, ...transitions].every(({ length }) => length === 2 * types.length + 1),
    "the transitions do not fit the types",
  );

export type TaggerFile = z.infer<typeof taggerFile>;

/** Logits for one trigger: a row of roles for each mention, and one for each antecedent. */
export type RoleScores = Record<"roles" | "same", Float32Array>;

/** A pack's learnt files. They are small, and run on the CPU whatever the model's device. */
export class PackGraphs {
  private constructor(
    readonly labels: TaggerFile,
    private readonly tagger: InferenceSession,
    private readonly roles: InferenceSession,
  ) {}

  static async open(pack: Pack, model: ModelFolder, threads: number): Promise<PackGraphs> {
    const missing = LEARNT_FILES.filter((file) => !pack.files.includes(file));
    if (missing.length > 0) throw packError(pack, `it lacks ${missing.join(", ")}`);
    const read = async <T>(file: string, parse: (bytes: Buffer) => T | Promise<T>): Promise<T> => {
      try {
        return await parse(await readFile(join(pack.path, file)));
      } catch (cause) {
        const message = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message;
        throw packError(pack, `${file} is damaged (${message.trim()})`);
      }
    };
    const labels = await read("tagger.json", (bytes) => taggerFile.parse(JSON.parse(bytes.toString())));
    checkFit(pack, labels, model);
    const open = (file: keyof TaggerFile["files"]): Promise<InferenceSession> =>
      read(file, (bytes) => {
        if (createHash("sha256").update(bytes).digest("hex") !== labels.files[file])
          throw new Error("it is not the one that tagger.json was written with, and may be another pack's");
        return InferenceSession.create(bytes, sessionOptions(pack.path, "cpu", threads));
      });
    return new PackGraphs(labels, await open("tagger.onnx"), await open("roles.onnx"));
  }

  /** For each sentence, a row a word of the log probabilities of the tags. */
  async tag(sentences: readonly States[]): Promise<States[]> {
    const lengths = Int32Array.from(sentences, tokensIn);
    const { emissions } = await this.tagger.run({ words: statesTensor(sentences), lengths: new Tensor(lengths) });
    const tags = emissions!.dims[2]!;
    return [...lengths].map((words, k) => ({
      data: partOf(emissions!, k).subarray(0, words * tags),
      hidden: tags,
    }));
  }

  async score(type: string, cues: Readonly<Record<string, States>>): Promise<RoleScores> {
    const tables = Object.entries(cues).map(([name, rows]) => [
      name,
      new Tensor(rows.data, [tokensIn(rows), rows.hidden]),
    ]);
    const kind = new Tensor(BigInt64Array.of(BigInt(this.labels.types.indexOf(type))));
    const outputs = await this.roles.run({ ...(Object.fromEntries(tables) as Record<string, Tensor>), kind });
    return Object.fromEntries(Object.entries(outputs).map(([name, { data }]) => [name, data])) as RoleScores;
  }
}

/** A definition may drop what was learnt, but what it adds would never be found. */
function checkFit(pack: Pack, labels: TaggerFile, model: ModelFolder): void {
  if (labels.graphs !== model.graphs) {
    throw packError(
      pack,
      `it was taught on other graphs (${labels.graphs}) than those of the model in ${model.path} (${model.graphs})`,
    );
  }
  for (const { name, roles } of eventTypesOf(pack.definition)) {
    if (!labels.types.includes(name)) throw packError(pack, `its tagger has not learnt the event ${name}`);
    const unlearnt = roles.find((role) => !labels.roles.includes(role.name));
    if (unlearnt) throw packError(pack, `it has not learnt the role ${unlearnt.name} of ${name}`);
  }
}

function packError({ path }: Pack, cause: string): UserError {
  return new UserError(
    "INVALID_PACK",
    `Cannot run the pack in ${path}: ${cause}. Make it from its labels with \`training/run teach\`.`,
  );
}
