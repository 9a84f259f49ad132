import { Arg, Args, Ctx, FieldResolver, Resolver, Root } from "type-graphql";
import type { PooledKind } from "../../store/sharedRecords.js";
import type { Context } from "../context.js";
import { DocumentFilter } from "../inputs/documentFilter.js";
import { FilterArg } from "../inputs/filterArg.js";
import { OrderArg, type OrderName } from "../inputs/orderArg.js";
import { PageArgs } from "../inputs/pageArgs.js";
import { EventGroupFilter, FactFilter } from "../inputs/pooledFilters.js";
import { statementFilter, toDocumentFilter } from "../inputs/toFilter.js";
import { pageOfOwner, pageOfTimeline } from "../loading/ownedPages.js";
import type { Page } from "../loading/pages.js";
import type { Loaded } from "../loading/source.js";
import {
  DocumentConnection,
  EntityChainConnection,
  EventGroupConnection,
  FactConnection,
  PooledStatementConnection,
} from "../types/connections.js";
import { Entity } from "../types/entity.js";
import { ORDERS, PooledOrder } from "../types/knowledgeEnums.js";

@Resolver(() => Entity)
export class EntityResolver {
  @FieldResolver(() => EntityChainConnection, { description: "Its chains, by document." })
  chains(@Root() entity: Loaded<"entity">, @Args(() => PageArgs) page: PageArgs): Page<"entityChain"> {
    return pageOfOwner(entity, "entityChain", {}, page);
  }

  @FieldResolver(() => DocumentConnection, { description: "The documents that mention it, in the order of their ids." })
  documents(
    @Root() entity: Loaded<"entity">,
    @Ctx() { knowledge }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @FilterArg(DocumentFilter) filter?: DocumentFilter | null,
  ): Page<"document"> {
    return pageOfOwner(entity, "document", toDocumentFilter(filter, knowledge.model.version), page);
  }

  @FieldResolver(() => FactConnection, { description: "The facts of which it is an argument." })
  async facts(
    @Root() entity: Loaded<"entity">,
    @Args(() => PageArgs) page: PageArgs,
    @OrderArg(PooledOrder, "MOST_REPORTED") order: OrderName,
    @FilterArg(FactFilter) filter?: FactFilter | null,
  ): Promise<Page<"fact">> {
    return pageOfOwner(entity, "fact", await statementFilter(entity.source, "fact", filter), page, ORDERS[order]);
  }

  @FieldResolver(() => EventGroupConnection, { description: "The event groups of which it is an argument." })
  async eventGroups(
    @Root() entity: Loaded<"entity">,
    @Args(() => PageArgs) page: PageArgs,
    @OrderArg(PooledOrder, "MOST_REPORTED") order: OrderName,
    @FilterArg(EventGroupFilter) filter?: EventGroupFilter | null,
  ): Promise<Page<"eventGroup">> {
    return pageOfOwner(
      entity,
      "eventGroup",
      await statementFilter(entity.source, "eventGroup", filter),
      page,
      ORDERS[order],
    );
  }

  @FieldResolver(() => PooledStatementConnection, {
    description:
      "Its facts and event groups by `date`, or else `firstReported`, the earliest first. Those with neither are left out.",
  })
  async timeline(
    @Root() entity: Loaded<"entity">,
    @Args(() => PageArgs) page: PageArgs,
    @Arg("facts", () => Boolean, { defaultValue: true, description: "Whether to list facts." }) facts: boolean,
    @Arg("events", () => Boolean, { defaultValue: true, description: "Whether to list event groups." }) events: boolean,
    @FilterArg(EventGroupFilter) filter?: EventGroupFilter | null,
  ): Promise<Page<PooledKind>> {
    const kinds = [...(facts ? ["fact" as const] : []), ...(events ? ["eventGroup" as const] : [])];
    return pageOfTimeline(entity, kinds, await statementFilter(entity.source, "statement", filter), page);
  }
}
