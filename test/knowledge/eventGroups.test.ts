import { expect, it } from "vitest";
import { type Story, testCollection } from "./testCollection.js";

const MARKS: Record<string, string> = { Entity: "O", Position: "J", Time: "T", Place: "G", Site: "F" };

/** One event, from its fillers by role. A role is a person's unless `MARKS` has it; `Site` is a building as its place. */
function event(type: string, fillers: Record<string, string | string[]>): Story {
  const all = Object.entries(fillers)
    .flatMap(([role, names]) => [names].flat().map((name) => ({ role, name })))
    .map((one, k) => ({ ...one, key: `${MARKS[one.role] ?? "P"}${k + 1}` }));
  return [
    `It {happened|1}: ${all.map(({ name, key }) => `[${name}|${key}]`).join("; ")}.`,
    `1 ${type} ${all.map(({ role, key }) => `${role.replace("Site", "Place")}=${key}`).join(" ")}`,
  ];
}

const hired = (fillers = {}) => event("Start-Position", { Person: "Ana Reis", ...fillers });
const shot = (fillers = {}) => event("Attack", { Target: "Ana Reis", ...fillers });
const strike = (fillers = {}) => event("Demonstrate", { Entity: "Dockers United", Place: "Turku", ...fillers });
const raid = (Place: string) => event("Attack", { Attacker: "Ana Reis", Place, Time: "3 May 2021" });
const fire = (Place: string) => event("Accident", { Entity: "Elco", Place });
const quake = (Place: string) => event("Natural-Disaster", { Place });
const died = (...Victim: string[]) => event("Die", { Victim });

type Case = [name: string, first: Story, second: Story, firstDate?: string, secondDate?: string];

async function groupCount(...[, first, second, firstDate, secondDate]: Case): Promise<number> {
  const { put, events } = await testCollection();
  await put("1", first, firstDate);
  await put("2", second, secondDate);
  return (await events()).length;
}

it.each<Case>([
  ["a post with one employer", hired({ Entity: "Elco", Position: "CEO" }), hired({ Entity: "Elco" })],
  ["a post in the news of one week", hired({ Entity: "Elco" }), hired(), "2021-05-30", "2021-06-02"],
  ["a post on one weekday", hired({ Entity: "Elco", Time: "Monday" }), hired({ Time: "late Monday" })],
  ["an attack on a person in one town", shot({ Place: "Turku", Attacker: "Bo Lind" }), shot({ Place: "Turku" })],
  ["a dated strike and the next day's report", strike({ Time: "3 May 2021" }), strike(), undefined, "2021-05-04"],
  ["undated reports of a strike", strike(), strike(), "2021-05-03", "2021-05-05"],
  [
    "undated reports from one building",
    event("Attack", { Site: "Keel Hall" }),
    event("Attack", { Site: "Keel Hall" }),
    "2021-05-03",
    "2021-05-04",
  ],
  ["an accident in a town and in its country", fire("Turku"), fire("Finland")],
  ["a disaster in a country in one week", quake("Japan"), quake("Japan"), "2021-05-03", "2021-05-06"],
  ["the same dead in another order", died("Ana Reis", "Bo Lind"), died("Bo Lind", "Ana Reis")],
])("joins %s", async (...test) => {
  expect(await groupCount(...test)).toBe(1);
});

it.each<Case>([
  ["posts that share only their holder", hired({ Entity: "Elco" }), hired({ Position: "treasurer" })],
  ["posts of which nothing is known", hired(), hired()],
  [
    "two posts with one employer",
    hired({ Entity: "Elco", Position: "CEO" }),
    hired({ Entity: "Elco", Position: "clerk" }),
  ],
  ["posts in two months of a year", hired({ Time: "January 2012" }), hired({ Time: "October 2012" })],
  ["posts in the news of two years", hired({ Entity: "Elco" }), hired(), "2019-05-03", "2021-05-03"],
  [
    "a new post and an old one",
    hired({ Entity: "Elco" }),
    hired({ Time: "years earlier" }),
    "2021-05-03",
    "2021-05-03",
  ],
  ["attacks on a person that share only a country", shot({ Place: "Finland" }), shot({ Place: "Finland" })],
  ["strikes reported a week apart", strike(), strike(), "2021-05-03", "2021-05-10"],
  ["strikes with no date at all", strike(), strike()],
  [
    "undated protests that share only a town",
    strike({ Entity: [] }),
    strike({ Entity: [] }),
    "2021-05-03",
    "2021-05-03",
  ],
  ["one day's attacks in two towns", raid("Turku"), raid("Oulu")],
  ["one day's attacks in two countries", raid("Finland"), raid("Sweden")],
  ["one company's accidents in two towns", fire("Turku"), fire("Oulu")],
  ["undated disasters in a country", quake("Japan"), quake("Japan")],
])("keeps apart %s", async (...test) => {
  expect(await groupCount(...test)).toBe(2);
});

it("joins a report of two deaths with that of one of them", async () => {
  const { tell, events } = await testCollection();
  await tell(died("Ana Reis", "Bo Lind"), died("Ana Reis"), died("Bo Lind"));
  expect((await events()).map((group) => group.slice(0, 2))).toEqual(["1×", "2×"]);
});
