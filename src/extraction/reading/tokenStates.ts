import type { States } from "../../model/scores.js";
import type { Window } from "../../model/windows.js";
import { firstIndex } from "../../text/firstIndex.js";

/** The states of the tokens that are still needed, stitched from the encoder's windows. */
export class TokenStates {
  private parts: { readonly window: Window; readonly states: States }[] = [];

  add(window: Window, states: States): void {
    this.parts.push({ window, states });
  }

  /** A copy of the states of tokens `from` to `to`, exclusive, after room for `ahead` more. */
  copy(from: number, to: number, ahead = 0): States {
    const { hidden } = this.parts[0]!.states;
    const data = new Float32Array((ahead + to - from) * hidden);
    const first = firstIndex(this.parts.length, (k) => this.parts[k]!.window.keepTo > from);
    const last = firstIndex(this.parts.length, (k) => this.parts[k]!.window.keepFrom >= to);
    for (const { window, states } of this.parts.slice(first, last)) {
      const [start, end] = [Math.max(from, window.keepFrom), Math.min(to, window.keepTo)];
      if (start >= end) continue;
      const kept = states.data.subarray((start - window.start) * hidden, (end - window.start) * hidden);
      data.set(kept, (ahead + start - from) * hidden);
    }
    return { data, hidden };
  }

  forgetBefore(token: number): void {
    this.keep(({ keepTo }) => keepTo > token);
  }

  keep(isNeeded: (window: Window) => boolean): void {
    this.parts = this.parts.filter(({ window }) => isNeeded(window));
  }
}
