import { Args, FieldResolver, Resolver, Root } from "type-graphql";
import { PageArgs } from "../inputs/pageArgs.js";
import { type Page, pageOfIds } from "../loading/pages.js";
import type { Loaded } from "../loading/source.js";
import {
  EventConnection,
  EventMentionConnection,
  MentionConnection,
  RelationConnection,
} from "../types/connections.js";
import { Entity } from "../types/entity.js";
import { EntityChain } from "../types/entityChain.js";
import { Mention } from "../types/mention.js";

@Resolver(() => EntityChain)
export class EntityChainResolver {
  @FieldResolver(() => Mention, { description: "The mention that gives it its name." })
  namingMention(@Root() { source, namingMentionId }: Loaded<"entityChain">): Promise<Loaded<"mention">> {
    return source.one("mention", namingMentionId);
  }

  @FieldResolver(() => [EntityChain], {
    description: 'The chains that it stands for, where it is a plural such as "the couple".',
  })
  members(@Root() { source, memberIds }: Loaded<"entityChain">): Promise<Loaded<"entityChain">[]> {
    return source.many("entityChain", memberIds);
  }

  @FieldResolver(() => [EntityChain], { description: "The plurals of which it is a member." })
  groups(@Root() { source, groupIds }: Loaded<"entityChain">): Promise<Loaded<"entityChain">[]> {
    return source.many("entityChain", groupIds);
  }

  @FieldResolver(() => MentionConnection, { description: "Its mentions, in text order." })
  mentions(@Root() chain: Loaded<"entityChain">, @Args(() => PageArgs) page: PageArgs): Page<"mention"> {
    return pageOfIds(chain, "mention", chain.mentionIds, page);
  }

  @FieldResolver(() => EventMentionConnection, { description: "The triggers of which it is an argument." })
  eventMentions(@Root() chain: Loaded<"entityChain">, @Args(() => PageArgs) page: PageArgs): Page<"eventMention"> {
    return pageOfIds(chain, "eventMention", chain.eventMentionIds, page);
  }

  @FieldResolver(() => EventConnection, { description: "The events of which it is an argument." })
  events(@Root() chain: Loaded<"entityChain">, @Args(() => PageArgs) page: PageArgs): Page<"event"> {
    return pageOfIds(chain, "event", chain.eventIds, page);
  }

  @FieldResolver(() => RelationConnection, { description: "The relations of which it is an argument." })
  relations(@Root() chain: Loaded<"entityChain">, @Args(() => PageArgs) page: PageArgs): Page<"relation"> {
    return pageOfIds(chain, "relation", chain.relationIds, page);
  }

  @FieldResolver(() => Entity, {
    nullable: true,
    description: "What it is across documents. Null where it has no proper name, and in the result of `extract`.",
  })
  entity(@Root() { source, entityId }: Loaded<"entityChain">): Promise<Loaded<"entity">> | null {
    return entityId ? source.one("entity", entityId) : null;
  }
}
