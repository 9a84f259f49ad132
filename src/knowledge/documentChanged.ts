import { UserError } from "../text/userError.js";

export function documentChanged(): UserError {
  return new UserError("DOCUMENT_CHANGED", "The document was replaced or deleted during this request. Ask again.");
}
