import { FieldResolver, Resolver, Root } from "type-graphql";
import type { Loaded } from "../loading/source.js";
import { Event } from "../types/event.js";
import { EventMention } from "../types/eventMention.js";
import { EventGroup } from "../types/pooledStatement.js";
import { Relation } from "../types/relation.js";

@Resolver(() => Event)
export class EventResolver {
  @FieldResolver(() => [EventMention], { description: "Its triggers, in text order." })
  mentions(@Root() { source, mentionIds }: Loaded<"event">): Promise<Loaded<"eventMention">[]> {
    return source.many("eventMention", mentionIds);
  }

  @FieldResolver(() => [Relation], { description: "The relations that it states, governs or ends." })
  relations(@Root() { source, relationIds }: Loaded<"event">): Promise<Loaded<"relation">[]> {
    return source.many("relation", relationIds);
  }

  @FieldResolver(() => EventGroup, {
    nullable: true,
    description: "The group of which it is a source. Null where it is generic, and in the result of `extract`.",
  })
  group(@Root() { source, eventGroupId }: Loaded<"event">): Promise<Loaded<"eventGroup">> | null {
    return eventGroupId ? source.one("eventGroup", eventGroupId) : null;
  }
}
