import { GraphQLJSONObject } from "graphql-scalars";
import { Args, Ctx, FieldResolver, Resolver, Root } from "type-graphql";
import type { Context } from "../context.js";
import { EntityChainFilter } from "../inputs/entityChainFilter.js";
import { EventFilter } from "../inputs/eventFilter.js";
import { FilterArg } from "../inputs/filterArg.js";
import { PageArgs } from "../inputs/pageArgs.js";
import { RelationFilter } from "../inputs/relationFilter.js";
import { statementFilter, toFilter } from "../inputs/toFilter.js";
import { type Page, pageOfDocument } from "../loading/pages.js";
import type { Loaded } from "../loading/source.js";
import {
  EntityChainConnection,
  EventConnection,
  EventMentionConnection,
  MentionConnection,
  RelationConnection,
  SentenceConnection,
} from "../types/connections.js";
import { Document } from "../types/document.js";

@Resolver(() => Document)
export class DocumentResolver {
  @FieldResolver(() => String, { description: "Its whole text." })
  text(@Root() document: Loaded<"document">): Promise<string> {
    return document.source.text(document);
  }

  @FieldResolver(() => GraphQLJSONObject, { nullable: true, description: "Whatever was stored with it." })
  metadata(@Root() { metadata }: Loaded<"document">): unknown {
    return metadata === null ? null : JSON.parse(metadata);
  }

  @FieldResolver(() => Boolean, { description: "Whether it had been read when the request reached it." })
  extracted(@Root() { modelVersion }: Loaded<"document">): boolean {
    return modelVersion !== null;
  }

  @FieldResolver(() => Boolean, {
    description: "Whether it was read by another model than the running one. `reextractDocument` mends that.",
  })
  stale(@Root() { modelVersion }: Loaded<"document">, @Ctx() context: Context): boolean {
    return modelVersion !== null && modelVersion !== context.knowledge.model.version;
  }

  @FieldResolver(() => SentenceConnection, {
    description: "Its sentences, in text order. Asking reads a lazy document.",
  })
  sentences(
    @Root() document: Loaded<"document">,
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<"sentence">> {
    return onceRead(context, document, pageOfDocument(document, "sentence", {}, page));
  }

  @FieldResolver(() => MentionConnection, { description: "Its mentions, in text order. Asking reads a lazy document." })
  mentions(
    @Root() document: Loaded<"document">,
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<"mention">> {
    return onceRead(context, document, pageOfDocument(document, "mention", {}, page));
  }

  @FieldResolver(() => EntityChainConnection, {
    description: "Its entity chains, in text order. Asking reads a lazy document.",
  })
  entityChains(
    @Root() document: Loaded<"document">,
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
    @FilterArg(EntityChainFilter) filter?: EntityChainFilter | null,
  ): Promise<Page<"entityChain">> {
    return onceRead(context, document, pageOfDocument(document, "entityChain", toFilter("entityChain", filter), page));
  }

  @FieldResolver(() => EventMentionConnection, {
    description: "Its triggers, in text order. Asking reads a lazy document.",
  })
  eventMentions(
    @Root() document: Loaded<"document">,
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<"eventMention">> {
    return onceRead(context, document, pageOfDocument(document, "eventMention", {}, page));
  }

  @FieldResolver(() => EventConnection, { description: "Its events, in text order. Asking reads a lazy document." })
  async events(
    @Root() document: Loaded<"document">,
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
    @FilterArg(EventFilter) filter?: EventFilter | null,
  ): Promise<Page<"event">> {
    return onceRead(
      context,
      document,
      pageOfDocument(document, "event", await statementFilter(context.source, "event", filter), page),
    );
  }

  @FieldResolver(() => RelationConnection, {
    description: "Its relations, in text order. Asking reads a lazy document.",
  })
  async relations(
    @Root() document: Loaded<"document">,
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
    @FilterArg(RelationFilter) filter?: RelationFilter | null,
  ): Promise<Page<"relation">> {
    return onceRead(
      context,
      document,
      pageOfDocument(document, "relation", await statementFilter(context.source, "relation", filter), page),
    );
  }
}

async function onceRead<T>({ knowledge }: Context, document: Loaded<"document">, page: T): Promise<T> {
  await knowledge.ensureExtracted(document);
  return page;
}
