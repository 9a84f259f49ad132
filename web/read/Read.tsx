import type { VNode } from "preact";
import type { Draft } from "../api/upload.js";
import type { Params } from "../shell/route.js";
import { useMayWrite } from "../shell/session.js";
import { EXAMPLES } from "./examples.js";
import { Reader } from "./Reader.js";
import { Start } from "./Start.js";

export function Read({ params }: { params: Params }): VNode {
  const mayWrite = useMayWrite();
  // A pasted text is too long and too private for an address, so it is kept with its entry in the tab's history.
  const draft = params.draft ? (history.state as Draft | null) : EXAMPLES.get(params.example ?? "");
  const subject = params.document ?? (mayWrite ? draft : null);
  return subject ? <Reader subject={subject} params={params} /> : <Start params={params} />;
}
