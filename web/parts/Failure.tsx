import type { VNode } from "preact";
import { Refusal } from "../api/request.js";
import { link, route } from "../shell/route.js";

/** The codes that an address earns, and would earn again, with what to say where the server's words are for programmers. */
const OF_THE_ADDRESS = new Map<string | undefined, (message: string) => string>([
  [
    "BAD_USER_INPUT",
    (message) => message.replace(/^.* got invalid value ("[^"]*").*/s, "There is no such choice as $1."),
  ],
  ["INVALID_CURSOR", () => "This address leads to a page that the list does not have."],
  [
    "INVALID_FILTER",
    (message) =>
      message
        .replace(/\bdate(From|To)\b/g, "“$1”")
        .replace(/^m(in|ax)Confidence/, "The confidence")
        .replace(/ `ontology .*/s, ""),
  ],
  ["FORBIDDEN", (message) => message],
]);

interface Props {
  readonly error: Error;
  readonly retry: () => void;
  readonly busy?: boolean;
  /** What was loaded before is still shown below it. */
  readonly brief?: boolean;
}

export function Failure({ error, retry, busy, brief }: Props): VNode {
  const code = error instanceof Refusal ? error.code : undefined;
  const reword = OF_THE_ADDRESS.get(code);
  const { view, params } = route.value;
  const { id, tab, kind } = params;
  return (
    <div class={brief ? "empty failure brief" : "empty failure"} role="alert">
      <strong>{brief ? "This may be out of date" : "That did not work"}</strong>
      <p>{reword?.(error.message) ?? error.message}</p>
      {reword ? (
        <a href={link(view, { id, tab, kind, ...(code === "FORBIDDEN" && { collection: undefined }) })}>
          Clear the filters
        </a>
      ) : (
        <button onClick={retry}>{busy ? "Trying…" : "Try again"}</button>
      )}
    </div>
  );
}
