import { describe, expect, it } from "vitest";
import { spreadOut } from "../../../src/fitting/joint/spreadOut.js";
import { labelled } from "../../evaluation/labelled.js";

const spread = (document, others) => spreadOut(document, others, () => false);

const STORY = labelled("Ana 💍 {married|Life.Marry e1} Boris. The {wedding|Life.Marry e1} was in Porto.");
const other = (times: number) =>
  labelled(`Carla 🎉 {eloped|Life.Marry e1}. ${"The harbour was quiet. ".repeat(times)}`);

describe("spreadOut", () => {
  it("sets just enough other text between the halves, with every label on its word and events kept apart", () => {
    const { text, triggers } = spread(STORY, [other(60), other(300), other(60), other(60)])!;
    const words = triggers.map(({ start, end }) => [...text].slice(start, end).join(""));
    expect(words).toEqual(["married", "wedding", "eloped", "eloped"]);
    expect(triggers[1]!.start - triggers[0]!.start).toBeGreaterThan(2500);
    expect(text.length).toBeLessThan(3000);
    expect(triggers[1]!.event).toBe(triggers[0]!.event);
    expect(new Set(triggers.map(({ event }) => event)).size).toBe(3);
  });

  it("cuts a hard-wrapped text between its sentences, not its lines", () => {
    const first = [
      "The owners of the yard in Porto said on Monday that they would have to",
      "close the older of its two docks before the winter, and that they would lay",
      "off some forty of the welders and fitters who have worked there for years.",
    ].join("\n");
    const marked = first.replace("lay\noff", "{$&|Personnel.End-Position e1}");
    const { text, triggers } = spread(labelled(`${marked} Ana quit.`), [other(120)])!;
    expect(text.startsWith(first)).toBe(true);
    expect(text.slice(triggers[0]!.start, triggers[0]!.end)).toBe("lay\noff");
  });

  it("gives nothing for one sentence, a long text, or too little to insert", () => {
    expect(spread(labelled("Ana {married|Life.Marry e1} Boris."), [other(120)])).toBeUndefined();
    expect(spread(other(300), [other(120)])).toBeUndefined();
    expect(spread(STORY, [other(60)])).toBeUndefined();
  });
});
