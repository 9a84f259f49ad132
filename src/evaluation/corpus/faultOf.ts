import { countCodePoints } from "../../text/codePoints.js";
import type { Span } from "../../text/span.js";
import { type CorpusDocument, labels } from "../corpusDocument.js";

/** The first label that points outside the text or at an entity that is not there, described for a message. */
export function faultOf(document: CorpusDocument): string | undefined {
  const { text, mentions, triggers, relations, naryRelations = [] } = document;
  const length = countCodePoints(text);
  const entities = new Set(mentions.map(({ entity }) => entity));

  const spanFault = (path: string, { start, end }: Span): string | undefined => {
    if (end <= start) return `"${path}" ends at ${end}, which is not after its start at ${start}`;
    if (end <= length) return undefined;
    return `"${path}" ends at ${end}, but the text has ${length} characters. Offsets count Unicode code points`;
  };
  const entityFault = (path: string, entity: string, index?: number): string | undefined => {
    if (!entities.has(entity)) return `"${path}" names the entity ${JSON.stringify(entity)}, which no mention has`;
    if (index === undefined || mentions[index]?.entity === entity) return undefined;
    return `"${path}" points at "mentions.${index}", which is no mention of ${JSON.stringify(entity)}`;
  };
  // Where other items have the key, a gap is a slip and not a layer left out.
  const keyFault = (path: string, value: string | undefined, wanted: boolean): string | undefined =>
    wanted && !value
      ? `"${path}" is missing, though others in the file have one. Give it to all or to none`
      : undefined;

  return [
    ...mentions.flatMap((mention, k) => [
      spanFault(`mentions.${k}`, mention),
      keyFault(`mentions.${k}.type`, mention.type, labels(document, "mentions.type")),
      keyFault(`mentions.${k}.form`, mention.form, labels(document, "mentions.form")),
    ]),
    ...triggers.flatMap((trigger, k) => [
      spanFault(`triggers.${k}`, trigger),
      keyFault(`triggers.${k}.type`, trigger.type, labels(document, "triggers.type")),
      ...trigger.arguments.map((one, n) => entityFault(`triggers.${k}.arguments.${n}`, one.entity, one.mentionIndex)),
    ]),
    ...relations.flatMap(({ head, tail, headIndex, tailIndex }, k) => [
      entityFault(`relations.${k}.head`, head, headIndex),
      entityFault(`relations.${k}.tail`, tail, tailIndex),
    ]),
    ...naryRelations.flatMap((relation, k) =>
      relation.arguments.map((one, n) => {
        const path = `naryRelations.${k}.arguments.${n}`;
        return spanFault(path, one) ?? entityFault(path, one.entity);
      }),
    ),
  ].find((fault) => fault !== undefined);
}
