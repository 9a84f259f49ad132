/** The text of an operation, and of each fragment that it needs. The page sends and shows it, and needs no parser. */
export interface Operation<Data, Variables> {
  readonly definitions: readonly string[];
  /** It only carries the types. */
  readonly types?: (variables: Variables) => Data;
}

/** The tag of the generated operations, each of which is its own definition and then its fragments. */
export function gql([own = ""]: TemplateStringsArray, ...fragments: Operation<unknown, never>[]): unknown {
  return { definitions: [...new Set([own.trim(), ...fragments.flatMap(({ definitions }) => definitions)])] };
}
