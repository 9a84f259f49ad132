// The detector reads no further than about 350 bytes.
const PASSAGE_LENGTH = 340;
const MAX_PASSAGES = 24;

/** Passages of whole words spread evenly over a text; those of a short text cover it. */
export function samplePassages(text: string): string[] {
  const count = Math.min(Math.ceil(text.length / PASSAGE_LENGTH), MAX_PASSAGES);
  const stride = text.length / count;
  return Array.from({ length: count }, (_, index) => {
    const start = index * stride;
    return text.slice(wordBreak(text, start), wordBreak(text, start + Math.min(stride, PASSAGE_LENGTH)));
  });
}

/** The next white space, if it is near: half a name would pass for a foreign word. */
function wordBreak(text: string, position: number): number {
  const index = Math.round(position);
  if (index === 0) return 0;
  return index + Math.max(0, text.slice(index, index + 40).search(/\s|$/));
}
