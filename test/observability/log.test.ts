import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it } from "vitest";
import { withoutMessage } from "../../src/observability/log.js";
import { UserError } from "../../src/text/userError.js";

it("keeps an error's type, code and places, and nothing that it quotes", () => {
  const cause = new SyntaxError("Mara said:\n    at Mara (/Mara/diary.js:1:2)");
  const error = Object.assign(new Error("Mara Lind", { cause }), { code: "E_BAD", parameters: { name: "Mara" } });
  const kept = withoutMessage(error);
  expect(kept).toMatchObject({
    type: "Error",
    code: "E_BAD",
    stack: expect.arrayContaining([expect.stringMatching(/log\.test\.ts:\d+:\d+$/)]),
    cause: { type: "SyntaxError" },
  });
  const others = ["Mara", { message: "Mara" }, new UserError("NOT_FOUND", "Mara"), new UserError("Mara Lind", "")];
  expect(JSON.stringify([kept, others.map((other) => withoutMessage(other))])).not.toContain("Mara");
});

it("keeps the message that says what is wrong with the store", () => {
  expect(withoutMessage(new UserError("STORE_UNAVAILABLE", "Free some disk space."))).toHaveProperty("message");
});

it("holds 4 MB of lines that nobody reads, and counts the rest as dropped", async () => {
  const script = `
    import { logOutput } from "./dist/observability/logOutput.js";
    import { metrics } from "./dist/observability/metrics.js";
    for (let k = 0; k < 10_000; k++) logOutput.write("x".repeat(1000));
    console.log((await metrics.droppedLogLines.get()).values[0].value);
    process.exit();`;
  const [output] = await once(spawn(process.execPath, ["--input-type=module", "-e", script]).stdout, "data");
  expect(Number(output)).toBeGreaterThan(5000);
  expect(Number(output)).toBeLessThanOrEqual(6000);
});
