import { FieldResolver, Resolver, Root } from "type-graphql";
import type { Loaded } from "../loading/source.js";
import { Event } from "../types/event.js";
import { Relation } from "../types/relation.js";

@Resolver(() => Relation)
export class RelationResolver {
  @FieldResolver(() => [Event], { description: "The events that state, govern or end it." })
  events(@Root() { source, eventIds }: Loaded<"relation">): Promise<Loaded<"event">[]> {
    return source.many("event", eventIds);
  }
}
