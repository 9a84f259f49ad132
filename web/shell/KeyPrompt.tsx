import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { signIn } from "../api/key.js";
import { onSubmit } from "../parts/forms.js";
import { Logo } from "./Header.js";

export function KeyPrompt({ refused }: { refused: boolean }): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  return (
    <main class="gate">
      <form class="card stack" onSubmit={onSubmit(() => signIn(input.current!.value.trim()))}>
        <Logo />
        <h1>This server needs an API key</h1>
        <p class="muted">
          Whoever runs it can make you one, with <code>throughline keys add</code>. It is kept until you close this tab.
        </p>
        {refused && (
          <p class="problem" role="alert">
            That key is unknown or has been revoked.
          </p>
        )}
        <label class="field">
          API key
          <input ref={input} type="password" required pattern="\s*\w+\s*" title="Such as tl_4f9a…" autocomplete="off" />
        </label>
        <button class="primary">Sign in</button>
      </form>
    </main>
  );
}
