import type { MarkedSentenceFragment } from "../api/operations.generated.js";

/** Sentences, and as plain strings whatever stands between them. */
export type Paragraph = (MarkedSentenceFragment | string)[];

/** All of a text, broken at the line ends that lie between sentences. */
export function paragraphsOf(text: string, sentences: readonly MarkedSentenceFragment[]): Paragraph[] {
  const points = Array.from(text);
  const paragraphs: Paragraph[] = [[]];
  let reached = 0;
  function fillTo(end: number): void {
    const [first = "", ...lines] = points
      .slice(reached, end)
      .join("")
      .split(/[\n\r\u2028\u2029]/);
    paragraphs.at(-1)!.push(first);
    for (const line of lines) paragraphs.push([line]);
  }
  for (const sentence of sentences) {
    fillTo(sentence.start);
    paragraphs.at(-1)!.push(sentence);
    reached = sentence.end;
  }
  fillTo(points.length);
  return paragraphs.filter((parts) => parts.some((part) => typeof part !== "string" || part.trim()));
}

/** Some sentences of a text, with a sign where others are left out. */
export function excerptOf(sentences: readonly MarkedSentenceFragment[]): Paragraph[] {
  return [
    sentences.flatMap((sentence, k) => [
      k === 0 ? "" : sentence.index === sentences[k - 1]!.index + 1 ? " " : " […] ",
      sentence,
    ]),
  ];
}
