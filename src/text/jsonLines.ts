export type JsonLine = { readonly number: number } & ({ readonly value: unknown } | { readonly fault: string });

/** Parses the lines that are not blank, one at a time. A line past the limit is reported at once and never held. */
export async function* jsonLines(pieces: AsyncIterable<string>, longestLine: number): AsyncGenerator<JsonLine> {
  let number = 1;
  let pending: string | null = "";
  for await (const piece of pieces) {
    for (const [k, part] of piece.split("\n").entries()) {
      if (k > 0) {
        if (pending?.trim()) yield parse(number, pending);
        pending = "";
        number++;
      }
      if (pending !== null && (pending += part).length > longestLine) {
        pending = null;
        yield { number, fault: `it is longer than ${longestLine.toLocaleString("en-US")} characters` };
      }
    }
  }
  if (pending?.trim()) yield parse(number, pending);
}

function parse(number: number, line: string): JsonLine {
  try {
    return { number, value: JSON.parse(line.trim()) };
  } catch (error) {
    const cause = (error as Error).message.replace(/\p{Cc}/gu, "");
    return { number, fault: `not JSON (${cause}). Each line must hold one whole object` };
  }
}
