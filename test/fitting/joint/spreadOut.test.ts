import { describe, expect, it } from "vitest";
import { spreadOut } from "../../../src/fitting/joint/spreadOut.js";

/** Each word is a trigger of the event "e1". */
function labelled(text: string, ...words: string[]) {
  const triggers = words.map((word) => {
    const start = [...text.slice(0, text.indexOf(word))].length;
    return { start, end: start + word.length, type: "Life.Marry", event: "e1", flags: [], arguments: [] };
  });
  return { text, triggers };
}

const spread = (document, others) => spreadOut(document, others, () => false);

const STORY = labelled("Ana 💍 married Boris. The wedding was in Porto.", "married", "wedding");
const other = (times: number) => labelled(`Carla 🎉 eloped. ${"The harbour was quiet. ".repeat(times)}`, "eloped");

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
    const { text, triggers } = spread(labelled(`${first} Ana quit.`, "lay\noff"), [other(120)])!;
    expect(text.startsWith(first)).toBe(true);
    expect(text.slice(triggers[0]!.start, triggers[0]!.end)).toBe("lay\noff");
  });

  it("gives nothing for one sentence, a long text, or too little to insert", () => {
    expect(spread(labelled("Ana married Boris.", "married"), [other(120)])).toBeUndefined();
    expect(spread(other(300), [other(120)])).toBeUndefined();
    expect(spread(STORY, [other(60)])).toBeUndefined();
  });
});
