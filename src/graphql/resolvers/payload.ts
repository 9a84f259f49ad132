import { UserError } from "../../text/userError.js";
import { UserErrorCode } from "../types/enums.js";
import type { UserError as Refusal } from "../types/userError.js";

/** What the caller can mend becomes `userErrors`. A fault, such as a store that is down, stays a top-level error. */
export async function payload<T extends object>(
  mutate: () => Promise<T>,
): Promise<(T | object) & { userErrors: Refusal[] }> {
  try {
    return { ...(await mutate()), userErrors: [] };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const { code, field = null, message } = error as UserError;
    if (!(code in UserErrorCode)) throw error;
    return { userErrors: [{ code, field, message }] };
  }
}
