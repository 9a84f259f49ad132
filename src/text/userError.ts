/** A fault that the user can mend. Its message names the cause and the remedy, and is shown without a stack. */
export class UserError<Code extends string = string> extends Error {
  override readonly name = "UserError";

  constructor(
    readonly code: Code,
    message: string,
    /** The input field at fault, where there is one. */
    readonly field?: string,
  ) {
    super(message);
  }
}
