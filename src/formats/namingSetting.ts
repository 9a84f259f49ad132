import { UserError } from "../text/userError.js";

/** How a caller writes a setting such as `textColumn`. */
export type Spelling = (setting: string) => string;

export const AS_FLAG: Spelling = (setting) => `--${setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
export const AS_PARAMETER: Spelling = (setting) => `?${setting}=`;

const SETTING = /^(?:format|encoding|dateOrder|\w+Column)$/;

/** A reader's error that a setting would mend has that setting as its field. This puts it in the message too. */
export function namingSetting(error: UserError, spell: Spelling): UserError {
  const { code, message, field = "" } = error;
  return SETTING.test(field) ? new UserError(code, `${message.replace(/\.$/, "")} (${spell(field)}).`, field) : error;
}
