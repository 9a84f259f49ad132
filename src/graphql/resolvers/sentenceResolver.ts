import { FieldResolver, Resolver, Root } from "type-graphql";
import type { Loaded } from "../loading/source.js";
import { Event } from "../types/event.js";
import { EventMention } from "../types/eventMention.js";
import { Mention } from "../types/mention.js";
import { Relation } from "../types/relation.js";
import { Sentence } from "../types/sentence.js";

@Resolver(() => Sentence)
export class SentenceResolver {
  @FieldResolver(() => [Mention], { description: "The mentions in it." })
  mentions(@Root() { source, mentionIds }: Loaded<"sentence">): Promise<Loaded<"mention">[]> {
    return source.many("mention", mentionIds);
  }

  @FieldResolver(() => [EventMention], { description: "The triggers in it." })
  eventMentions(@Root() { source, eventMentionIds }: Loaded<"sentence">): Promise<Loaded<"eventMention">[]> {
    return source.many("eventMention", eventMentionIds);
  }

  @FieldResolver(() => [Event], { description: "The events for which it is evidence." })
  events(@Root() { source, eventIds }: Loaded<"sentence">): Promise<Loaded<"event">[]> {
    return source.many("event", eventIds);
  }

  @FieldResolver(() => [Relation], { description: "The relations for which it is evidence." })
  relations(@Root() { source, relationIds }: Loaded<"sentence">): Promise<Loaded<"relation">[]> {
    return source.many("relation", relationIds);
  }
}
