import { Arg, Args, Ctx, ID, Query, Resolver } from "type-graphql";
import type { Context } from "../context.js";
import { EntityFilter } from "../inputs/entityFilter.js";
import { FilterArg } from "../inputs/filterArg.js";
import { OrderArg, type OrderName } from "../inputs/orderArg.js";
import { PageArgs } from "../inputs/pageArgs.js";
import { EventGroupFilter, FactFilter } from "../inputs/pooledFilters.js";
import { statementFilter, toFilter } from "../inputs/toFilter.js";
import { type Page, pageOfStore } from "../loading/pages.js";
import type { Loaded } from "../loading/source.js";
import { EntityConnection, EventGroupConnection, FactConnection } from "../types/connections.js";
import { Entity } from "../types/entity.js";
import { EntityOrder, ORDERS, PooledOrder } from "../types/knowledgeEnums.js";
import { Fact } from "../types/pooledStatement.js";

@Resolver()
export class KnowledgeQueryResolver {
  @Query(() => Entity, { nullable: true, description: "An entity; null where there is none." })
  entity(
    @Ctx() { source }: Context,
    @Arg("id", () => ID, { description: "Its id." }) id: string,
  ): Promise<Loaded<"entity"> | null> {
    return source.optional("entity", id);
  }

  @Query(() => Fact, { nullable: true, description: "A fact; null where there is none." })
  fact(
    @Ctx() { source }: Context,
    @Arg("id", () => ID, { description: "Its id." }) id: string,
  ): Promise<Loaded<"fact"> | null> {
    return source.optional("fact", id);
  }

  @Query(() => EntityConnection, { description: "The named things of the documents that have been read." })
  entities(
    @Ctx() { source }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @OrderArg(EntityOrder, "MOST_MENTIONED") order: OrderName,
    @FilterArg(EntityFilter) filter?: EntityFilter | null,
  ): Page<"entity"> {
    return pageOfStore(source, "entity", toFilter("entity", filter), page, ORDERS[order]);
  }

  @Query(() => FactConnection, { description: "The relations of all documents, pooled where they say the same." })
  async facts(
    @Ctx() { source }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @OrderArg(PooledOrder, "MOST_REPORTED") order: OrderName,
    @FilterArg(FactFilter) filter?: FactFilter | null,
  ): Promise<Page<"fact">> {
    return pageOfStore(source, "fact", await statementFilter(source, "fact", filter), page, ORDERS[order]);
  }

  @Query(() => EventGroupConnection, {
    description: "The events of all documents, pooled where they are one occurrence. Generic events are in none.",
  })
  async eventGroups(
    @Ctx() { source }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @OrderArg(PooledOrder, "MOST_REPORTED") order: OrderName,
    @FilterArg(EventGroupFilter) filter?: EventGroupFilter | null,
  ): Promise<Page<"eventGroup">> {
    return pageOfStore(source, "eventGroup", await statementFilter(source, "eventGroup", filter), page, ORDERS[order]);
  }
}
