import { Cell } from "../api/cell.js";
import { type CorrectedFragment, UndoDocument } from "../api/operations.generated.js";
import { mutate, Refusal, revision } from "../api/request.js";
import { notice, reportFailure } from "../shell/notices.js";
import { go } from "../shell/route.js";

export type Step = () => Promise<CorrectedFragment>;

/** What this page has done, the latest last: the corrections of each action, and where it was taken. */
export const done = new Cell<readonly { ids: readonly string[]; text: string; address: string }[]>([]);

/** While a correction or an undo is on its way, it is not settled which action is the last. */
let working = false;

/** Makes all of an action's corrections or none, and offers to undo them. */
export async function correct(text: string, ...steps: readonly Step[]): Promise<void> {
  const address = location.hash;
  const ids: string[] = [];
  working = true;
  try {
    for (const step of steps) ids.push((await step()).correction!.id);
  } catch (error) {
    for (const id of ids.reverse()) await mutate(UndoDocument, { id });
    throw error;
  } finally {
    working = false;
    revision.value++;
  }
  done.value = [...done.value, { ids, text, address }];
  notice.value = { text, undo: () => void undoLast().catch(reportFailure) };
}

export async function undo(id: string): Promise<void> {
  await mutate(UndoDocument, { id }).catch((error: unknown) => {
    // Somebody else has undone it, which must not bar the way to earlier actions.
    if (!(error instanceof Refusal && error.code === "NOT_FOUND")) throw error;
  });
  done.value = done.value
    .map((action) => ({ ...action, ids: action.ids.filter((one) => one !== id) }))
    .filter(({ ids }) => ids.length > 0);
}

/** Takes back the last action, and returns to where it was taken. */
export async function undoLast(): Promise<void> {
  const last = done.value.at(-1);
  if (!last || working) return;
  working = true;
  try {
    for (const id of last.ids.toReversed()) await undo(id);
    notice.value = { text: `Undone: ${last.text}` };
    if (last.address !== location.hash) go(last.address);
  } finally {
    working = false;
    revision.value++;
  }
}
