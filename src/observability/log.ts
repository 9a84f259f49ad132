import { pino, stdTimeFunctions } from "pino";
import { UserError } from "../text/userError.js";
import { logOutput } from "./logOutput.js";

/** JSON lines on standard error. Give it only what the program wrote itself, and any error as `err`. */
export const log = pino(
  {
    level: "error",
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: withoutMessage },
    // Without a message of its own, pino would take the error's.
    hooks: {
      logMethod(parameters, method) {
        const [fields, message = "error"] = parameters as unknown[];
        Reflect.apply(method, this, typeof fields === "string" ? [fields] : [fields, message]);
      },
    },
  },
  logOutput,
);

/** These messages name only the store or its packs, and the remedy. */
const PLAIN_CODES = ["STORE_UNAVAILABLE", "QUEUE_UNAVAILABLE", "PACK_MISMATCH"];
const FRAME = /^ {4}at .*?((?:file:\/\/|node:|\/)[^\s()]+:\d+:\d+)\)?$/gm;

/** Any message may quote a document, a filter or a key. What is left says what kind of error came from where. */
export function withoutMessage(error: unknown, causes = 3): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code } = error as { code?: unknown };
  const { stack = "", message, cause } = error;
  return {
    type: error.constructor.name,
    ...(typeof code === "string" && /^[\w.]{1,80}$/.test(code) && { code }),
    ...(error instanceof UserError && PLAIN_CODES.includes(code as string) && { message }),
    stack: [...stack.replace(message, "").matchAll(FRAME)].map(([, place]) => place),
    ...(cause !== undefined && causes > 0 && { cause: withoutMessage(cause, causes - 1) }),
  };
}
