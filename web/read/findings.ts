import { groupBy } from "../../src/text/groupBy.js";
import type { EntityType, ReadingFragment } from "../api/operations.generated.js";
import { statementRow } from "../evidence/statementRow.js";
import type { Row } from "../parts/csvFile.js";

export type Statement = ReadingFragment["relations" | "events"]["nodes"][number];

export interface Chain {
  readonly id: string;
  readonly name: string;
  readonly type: EntityType;
  readonly entityId: string | undefined;
  readonly mentions: readonly { readonly text: string; readonly sentence: number }[];
}

/** The three lists beside a text. */
export interface Findings {
  readonly relations: readonly Statement[];
  readonly events: readonly Statement[];
  readonly entities: readonly Chain[];
}

export function findingsOf({ sentences, relations, events }: ReadingFragment): Findings {
  const mentions = sentences.nodes.flatMap(({ index, start, text, mentions }) => {
    const points = Array.from(text);
    return mentions.map((one) => ({
      ...one,
      sentence: index,
      text: points.slice(one.start - start, one.end - start).join(""),
    }));
  });
  const entities = [...groupBy(mentions, ({ chain }) => chain.id)].map(([id, mentions]) => {
    const { name, type, entity } = mentions[0]!.chain;
    return { id, name, type, entityId: entity?.id, mentions };
  });
  return {
    relations: relations.nodes,
    events: events.nodes,
    entities: entities.sort((a, b) => b.mentions.length - a.mentions.length),
  };
}

export function findingRows(items: readonly (Statement | Chain)[], { sentences }: ReadingFragment): Row[] {
  return items.map((item) =>
    "arguments" in item
      ? statementRow(item, { evidence: item.evidence.map(({ index }) => sentences.nodes[index]?.text).join(" ") })
      : {
          id: item.id,
          name: item.name,
          type: item.type,
          entity_id: item.entityId,
          mentions: item.mentions.map(({ text }) => text).join(" | "),
        },
  );
}
