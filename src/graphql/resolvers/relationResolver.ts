import { FieldResolver, Resolver, Root } from "type-graphql";
import type { Loaded } from "../loading/source.js";
import { Event } from "../types/event.js";
import { Fact } from "../types/pooledStatement.js";
import { Relation } from "../types/relation.js";

@Resolver(() => Relation)
export class RelationResolver {
  @FieldResolver(() => [Event], { description: "The events that state, govern or end it." })
  events(@Root() { source, eventIds }: Loaded<"relation">): Promise<Loaded<"event">[]> {
    return source.many("event", eventIds);
  }

  @FieldResolver(() => Fact, {
    nullable: true,
    description: "The fact of which it is a source. Null in the result of `extract`.",
  })
  fact(@Root() { source, factId }: Loaded<"relation">): Promise<Loaded<"fact">> | null {
    return factId ? source.one("fact", factId) : null;
  }
}
