import { FieldResolver, Resolver, Root } from "type-graphql";
import type { Loaded, LoadedArgument } from "../loading/source.js";
import { Argument } from "../types/argument.js";
import { Event } from "../types/event.js";
import { EventMention } from "../types/eventMention.js";
import { Sentence } from "../types/sentence.js";

@Resolver(() => EventMention)
export class EventMentionResolver {
  @FieldResolver(() => Sentence, { description: "The sentence it is in." })
  sentence(@Root() { source, sentenceId }: Loaded<"eventMention">): Promise<Loaded<"sentence">> {
    return source.one("sentence", sentenceId);
  }

  @FieldResolver(() => Event, { description: "The event of which it is a mention." })
  event(@Root() { source, eventId }: Loaded<"eventMention">): Promise<Loaded<"event">> {
    return source.one("event", eventId);
  }

  @FieldResolver(() => [Argument], { description: "Its own arguments, with plurals not expanded." })
  arguments(@Root() owner: Loaded<"eventMention">): LoadedArgument[] {
    return owner.source.arguments(owner.arguments);
  }
}
