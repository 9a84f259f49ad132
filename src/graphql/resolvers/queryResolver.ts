import { Arg, Args, Ctx, ID, Query, Resolver } from "type-graphql";
import { parseId } from "../../store/ids.js";
import type { Kind } from "../../store/records.js";
import type { Context } from "../context.js";
import { DocumentFilter } from "../inputs/documentFilter.js";
import { EntityChainFilter } from "../inputs/entityChainFilter.js";
import { EventFilter } from "../inputs/eventFilter.js";
import { ExtractArgs } from "../inputs/extractArgs.js";
import { FilterArg } from "../inputs/filterArg.js";
import { PageArgs } from "../inputs/pageArgs.js";
import { RelationFilter } from "../inputs/relationFilter.js";
import { statementFilter, toDocumentFilter, toFilter } from "../inputs/toFilter.js";
import { type Page, pageOfStore } from "../loading/pages.js";
import type { Loaded } from "../loading/source.js";
import {
  DocumentConnection,
  EntityChainConnection,
  EventConnection,
  RelationConnection,
} from "../types/connections.js";
import { Document } from "../types/document.js";
import { Node } from "../types/node.js";

@Resolver()
export class QueryResolver {
  @Query(() => Document, {
    description: "Reads a text and stores nothing. The ids in the result cannot be looked up later.",
  })
  async extract(@Ctx() context: Context, @Args(() => ExtractArgs) input: ExtractArgs): Promise<Loaded<"document">> {
    const { id, reader } = await context.knowledge.extract(input);
    return context.newSource(reader).one("document", id);
  }

  @Query(() => Node, { nullable: true, description: "Anything stored, by its id; null where there is no such thing." })
  node(
    @Ctx() context: Context,
    @Arg("id", () => ID, { description: "The id of anything in the store." }) id: string,
  ): Promise<Loaded<Kind> | null> | null {
    const kind = parseId(id)?.kind;
    return kind ? context.source.optional(kind, id) : null;
  }

  @Query(() => Document, {
    nullable: true,
    description: "A stored document; null where there is none. `documents` finds one by its `externalId`.",
  })
  document(
    @Ctx() context: Context,
    @Arg("id", () => ID, { description: "The document's id." }) id: string,
  ): Promise<Loaded<"document"> | null> | null {
    return parseId(id)?.kind === "document" ? context.source.optional("document", id) : null;
  }

  @Query(() => DocumentConnection, { description: "The stored documents, in the order of their ids." })
  documents(
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
    @FilterArg(DocumentFilter) filter?: DocumentFilter | null,
  ): Page<"document"> {
    return pageOfStore(context.source, "document", toDocumentFilter(filter, context.knowledge.model.version), page);
  }

  @Query(() => EntityChainConnection, {
    description: "The entity chains of the documents that have been read, by document and then in text order.",
  })
  entityChains(
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
    @FilterArg(EntityChainFilter) filter?: EntityChainFilter | null,
  ): Page<"entityChain"> {
    return pageOfStore(context.source, "entityChain", toFilter("entityChain", filter), page);
  }

  @Query(() => EventConnection, {
    description: "The events of the documents that have been read, by document and then in text order.",
  })
  async events(
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
    @FilterArg(EventFilter) filter?: EventFilter | null,
  ): Promise<Page<"event">> {
    return pageOfStore(context.source, "event", await statementFilter(context.source, "event", filter), page);
  }

  @Query(() => RelationConnection, {
    description: "The relations of the documents that have been read, by document and then in text order.",
  })
  async relations(
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
    @FilterArg(RelationFilter) filter?: RelationFilter | null,
  ): Promise<Page<"relation">> {
    return pageOfStore(context.source, "relation", await statementFilter(context.source, "relation", filter), page);
  }
}
