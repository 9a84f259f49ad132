import { FieldResolver, Resolver, Root } from "type-graphql";
import type { Loaded, LoadedArgument } from "../loading/source.js";
import { Argument } from "../types/argument.js";
import { Entity } from "../types/entity.js";
import { EntityChain } from "../types/entityChain.js";
import { EventMention } from "../types/eventMention.js";
import { Mention } from "../types/mention.js";

@Resolver(() => Argument)
export class ArgumentResolver {
  @FieldResolver(() => EntityChain, { description: "The thing that fills the role." })
  chain(@Root() { source, chainId }: LoadedArgument): Promise<Loaded<"entityChain">> {
    return source.one("entityChain", chainId);
  }

  @FieldResolver(() => Mention, {
    description: 'The mention that fills the role at the trigger ("She", "the couple").',
  })
  mention(@Root() { source, mentionId }: LoadedArgument): Promise<Loaded<"mention">> {
    return source.one("mention", mentionId);
  }

  @FieldResolver(() => Mention, { description: 'The mention that names the filler ("Ingrid Halvorsen").' })
  namingMention(@Root() { source, namingMentionId }: LoadedArgument): Promise<Loaded<"mention">> {
    return source.one("mention", namingMentionId);
  }

  @FieldResolver(() => EventMention, {
    nullable: true,
    description: "The trigger that has this argument; null where it comes from a binary relation.",
  })
  eventMention(@Root() { source, eventMentionId }: LoadedArgument): Promise<Loaded<"eventMention">> | null {
    return eventMentionId === null ? null : source.one("eventMention", eventMentionId);
  }

  @FieldResolver(() => Entity, { nullable: true, description: "The entity of its chain, where that has one." })
  async entity(@Root() { source, chainId }: LoadedArgument): Promise<Loaded<"entity"> | null> {
    const { entityId } = await source.one("entityChain", chainId);
    return entityId ? source.one("entity", entityId) : null;
  }
}
