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

const STORY = labelled("Ana 💍 married Boris. The wedding was in Porto.", "married", "wedding");
const other = (times: number) => labelled(`Carla 🎉 eloped. ${"The harbour was quiet. ".repeat(times)}`, "eloped");

describe("spreadOut", () => {
  it("sets just enough other text between the halves, with every label on its word and events kept apart", () => {
    const { text, triggers } = spreadOut(STORY, [other(60), other(300), other(60), other(60)])!;
    const words = triggers.map(({ start, end }) => [...text].slice(start, end).join(""));
    expect(words).toEqual(["married", "wedding", "eloped", "eloped"]);
    expect(triggers[1]!.start - triggers[0]!.start).toBeGreaterThan(2500);
    expect(text.length).toBeLessThan(3000);
    expect(triggers[1]!.event).toBe(triggers[0]!.event);
    expect(new Set(triggers.map(({ event }) => event)).size).toBe(3);
  });

  it("gives nothing for one sentence, a long text, or too little to insert", () => {
    expect(spreadOut(labelled("Ana married Boris.", "married"), [other(120)])).toBeUndefined();
    expect(spreadOut(other(300), [other(120)])).toBeUndefined();
    expect(spreadOut(STORY, [other(60)])).toBeUndefined();
  });
});
