import { Arg, Ctx, ID, Int, Query, Resolver } from "type-graphql";
import { neighbourhoodOf } from "../../knowledge/queries/neighbourhood.js";
import { shortestPaths } from "../../knowledge/queries/shortestPaths.js";
import { UserError } from "../../text/userError.js";
import type { Context } from "../context.js";
import { bounded } from "../inputs/bounded.js";
import { FactFilter } from "../inputs/pooledFilters.js";
import { statementFilter } from "../inputs/toFilter.js";
import { MAX_NEIGHBOURHOOD_DEPTH, MAX_PAGE_SIZE, MAX_PATH_LENGTH, MAX_PATHS } from "../limits.js";
import type { Loaded, Source } from "../loading/source.js";
import { Neighbourhood, Path } from "../types/network.js";

const LinkFilterArg = (): ReturnType<typeof Arg> =>
  Arg("filter", () => FactFilter, {
    nullable: true,
    description: "Which facts join entities. Without a `status`, all but the denied.",
  });

@Resolver()
export class NetworkResolver {
  @Query(() => Neighbourhood, { description: "The entities that facts join to one, directly or through others." })
  async neighbourhood(
    @Ctx() { source }: Context,
    @Arg("entityId", () => ID, { description: "The entity at the centre." }) entityId: string,
    @Arg("depth", () => Int, { defaultValue: 1, description: `How many facts away, up to ${MAX_NEIGHBOURHOOD_DEPTH}.` })
    depth: number,
    @Arg("first", () => Int, { defaultValue: 50, description: `How many neighbours at most, up to ${MAX_PAGE_SIZE}.` })
    first: number,
    @LinkFilterArg() filter?: FactFilter | null,
  ): Promise<object> {
    const entity = await mustExist(source, entityId, "entityId");
    const { neighbours, truncated } = await neighbourhoodOf(source.store, entityId, {
      depth: bounded("depth", depth, 1, MAX_NEIGHBOURHOOD_DEPTH),
      limit: bounded("first", first, 0, MAX_PAGE_SIZE),
      filter: await statementFilter(source, "fact", filter),
    });
    return {
      entity,
      truncated,
      neighbours: neighbours.map(({ entityId, distance, factIds }) => ({
        distance,
        entity: () => source.one("entity", entityId),
        facts: () => source.many("fact", factIds),
      })),
    };
  }

  @Query(() => [Path], {
    description:
      "The shortest ways from one entity to another through facts; none where all are longer than `maxLength`.",
  })
  async paths(
    @Ctx() { source }: Context,
    @Arg("from", () => ID, { description: "The entity at the start." }) from: string,
    @Arg("to", () => ID, { description: "The entity at the end." }) to: string,
    @Arg("maxLength", () => Int, { defaultValue: 4, description: `How many steps at most, up to ${MAX_PATH_LENGTH}.` })
    maxLength: number,
    @Arg("first", () => Int, { defaultValue: 5, description: `How many paths at most, up to ${MAX_PATHS}.` })
    first: number,
    @LinkFilterArg() filter?: FactFilter | null,
  ): Promise<object[]> {
    await Promise.all([mustExist(source, from, "from"), mustExist(source, to, "to")]);
    const paths = await shortestPaths(source.store, from, to, {
      maxLength: bounded("maxLength", maxLength, 1, MAX_PATH_LENGTH),
      limit: bounded("first", first, 0, MAX_PATHS),
      filter: await statementFilter(source, "fact", filter),
    });
    return paths.map((steps) => ({
      length: steps.length,
      entities: () => source.many("entity", [from, ...steps.map(({ toId }) => toId)]),
      steps: steps.map(({ fromId, toId, factIds }) => ({
        from: () => source.one("entity", fromId),
        to: () => source.one("entity", toId),
        facts: () => source.many("fact", factIds),
      })),
    }));
  }
}

async function mustExist(source: Source, id: string, field: string): Promise<Loaded<"entity">> {
  const entity = await source.optional("entity", id);
  if (entity) return entity;
  throw new UserError("NOT_FOUND", `No entity has the id given as \`${field}\`. Find one with \`entities\`.`, field);
}
