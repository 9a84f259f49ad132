/** Reads ahead until `length` bytes or characters are in `head`, or the pieces end. `all` starts from the beginning. */
export async function peek<Piece extends { length: number }>(
  pieces: AsyncGenerator<Piece>,
  length: number,
): Promise<{ head: Piece[]; all: AsyncGenerator<Piece> }> {
  const head: Piece[] = [];
  for (let size = 0; size < length;) {
    const next = await pieces.next();
    if (next.done) break;
    head.push(next.value);
    size += next.value.length;
  }
  async function* all(): AsyncGenerator<Piece> {
    try {
      yield* head;
      yield* pieces;
    } finally {
      await pieces.return(undefined);
    }
  }
  return { head, all: all() };
}
