import { once } from "node:events";
import { connect } from "node:net";
import { expect, it } from "vitest";
import { keyedApi, openSocket } from "../access/keyedApi.js";
import { LIND } from "../knowledge/testKnowledge.js";

/** A server with a request that stays in progress until `release`. */
async function busyServer(graceMs: number) {
  const api = await keyedApi({ graceMs });
  const { send } = await api.key("writer", { write: true });
  let answer!: ReturnType<typeof send>;
  const release = await new Promise<() => void>((resolve) => {
    api.afterNextReading(() => new Promise<void>((release) => resolve(release)));
    answer = send(`{ extract(text: "${LIND}") { sentences { totalCount } } }`);
  });
  return { ...api, answer, release };
}

it("answers the requests in progress as it stops, takes no new ones, and waits for no idle connection", async () => {
  const { url, close, answer, release } = await busyServer(3_600_000);
  const idle = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
  const [socket] = await Promise.all([openSocket(url), once(idle, "connect")]);
  const closed = close();
  expect((await once(socket, "close"))[0]).toBe(1001);
  await expect(openSocket(url)).rejects.toMatchObject({ code: "ECONNREFUSED" });
  release();
  const { data, headers } = await answer;
  expect([data.extract.sentences.totalCount, headers.get("connection")]).toEqual([2, "close"]);
  await closed;
});

it("cuts off a request that outlasts the grace", async () => {
  const { close, answer, release } = await busyServer(50);
  await Promise.all([close(), expect(answer).rejects.toThrow("fetch failed")]);
  release();
});
