import { ReadDocumentDocument, type ReadingFragment, ReadTextDocument } from "../api/operations.generated.js";
import { type Query, queryOf, request } from "../api/request.js";
import type { Draft } from "../api/upload.js";

/** A text that is not stored is read again for each thousand sentences or statements, so long ones must be stored. */
export const LONGEST_TRIAL = 150_000;

const LISTS = ["sentences", "relations", "events"] as const;
type Cursors = Partial<Record<(typeof LISTS)[number], string | null>>;

/** A stored document's id, or a text. */
export type Subject = string | Draft;

export function readingQuery(subject: Subject): Query {
  return typeof subject === "string"
    ? queryOf(ReadDocumentDocument, { id: subject })
    : queryOf(ReadTextDocument, { text: subject.text, date: subject.date });
}

/** So that coming back to a text does not run the model again. */
let lastTrial: { subject: Draft; reading: ReadingFragment | null } | undefined;

export async function loadReading(subject: Subject, signal: AbortSignal): Promise<ReadingFragment | null> {
  if (typeof subject === "string") {
    return whole((cursors) => request(ReadDocumentDocument, { id: subject, ...cursors }, signal));
  }
  const { text, date } = subject;
  if (lastTrial?.subject.text !== text || lastTrial.subject.date !== date) {
    lastTrial = {
      subject,
      reading: await whole((cursors) => request(ReadTextDocument, { text, date, ...cursors }, signal)),
    };
  }
  return lastTrial.reading;
}

/** Pages through the three lists side by side. One that has ended gives empty pages. */
async function whole(
  load: (cursors: Cursors) => Promise<{ document?: ReadingFragment | null }>,
): Promise<ReadingFragment | null> {
  const pages: ReadingFragment[] = [];
  const cursors: Cursors = {};
  do {
    const { document } = await load(cursors);
    if (!document) return null;
    if (pages.length > 0 && document.text !== pages[0]!.text)
      throw new Error("The document was replaced while it loaded.");
    pages.push(document);
    for (const list of LISTS) cursors[list] = document[list].pageInfo.endCursor ?? cursors[list];
  } while (LISTS.some((list) => pages.at(-1)![list].pageInfo.hasNextPage));
  const last = pages.at(-1)!;
  return {
    ...last,
    sentences: { ...last.sentences, nodes: pages.flatMap(({ sentences }) => sentences.nodes) },
    relations: { ...last.relations, nodes: pages.flatMap(({ relations }) => relations.nodes) },
    events: { ...last.events, nodes: pages.flatMap(({ events }) => events.nodes) },
  };
}
