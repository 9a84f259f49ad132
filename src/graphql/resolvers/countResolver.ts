import { Args, ArgsType, Ctx, Field, Int, Query, Resolver } from "type-graphql";
import { countBy } from "../../knowledge/queries/counts.js";
import type { Dimension } from "../../store/dimensions.js";
import type { PooledKind } from "../../store/sharedRecords.js";
import { compareText } from "../../text/compareText.js";
import { UserError } from "../../text/userError.js";
import type { Context } from "../context.js";
import { bounded } from "../inputs/bounded.js";
import { FilterArg } from "../inputs/filterArg.js";
import { EventGroupFilter, FactFilter } from "../inputs/pooledFilters.js";
import { statementFilter } from "../inputs/toFilter.js";
import { DEFAULT_PAGE_SIZE, MAX_DIMENSIONS, MAX_GROUPS } from "../limits.js";
import type { Source } from "../loading/source.js";
import { Counts } from "../types/counts.js";
import { CountDimension } from "../types/knowledgeEnums.js";

@ArgsType()
class CountArgs {
  @Field(() => [CountDimension], { description: `What to group by: 1 to ${MAX_DIMENSIONS} dimensions.` })
  groupBy!: Uppercase<Dimension>[];

  @Field(() => Int, { defaultValue: DEFAULT_PAGE_SIZE, description: `How many groups at most, up to ${MAX_GROUPS}.` })
  first!: number;
}

@Resolver()
export class CountResolver {
  @Query(() => Counts, {
    description: "How many facts there are in each group. One that many documents state counts once.",
  })
  factCounts(
    @Ctx() { source }: Context,
    @Args(() => CountArgs) args: CountArgs,
    @FilterArg(FactFilter) filter?: FactFilter | null,
  ): Promise<object> {
    return counts(source, "fact", args, filter);
  }

  @Query(() => Counts, {
    description: "How many events there are in each group. One that many documents report counts once.",
  })
  eventCounts(
    @Ctx() { source }: Context,
    @Args(() => CountArgs) args: CountArgs,
    @FilterArg(EventGroupFilter) filter?: EventGroupFilter | null,
  ): Promise<object> {
    return counts(source, "eventGroup", args, filter);
  }
}

async function counts(
  source: Source,
  kind: PooledKind,
  { groupBy, first }: CountArgs,
  filter: FactFilter | null | undefined,
): Promise<object> {
  const dimensions = [...new Set(groupBy)].map((name) => name.toLowerCase() as Dimension);
  if (dimensions.length === 0 || dimensions.length > MAX_DIMENSIONS) {
    throw new UserError("INVALID_INPUT", `\`groupBy\` takes 1 to ${MAX_DIMENSIONS} dimensions.`, "groupBy");
  }
  const buckets = await countBy(
    source.store,
    kind,
    await statementFilter(source, kind, filter),
    dimensions,
    bounded("first", first, 0, MAX_GROUPS) + 1,
  );
  const shown = buckets.slice(0, first);
  source.spend(shown.length);
  const time = (["day", "month", "year"] as const).map((name) => dimensions.indexOf(name)).find((at) => at >= 0);
  if (time !== undefined) shown.sort((a, b) => compareText(a.values[time]!, b.values[time]!));
  const field = (name: Dimension, value: string): unknown =>
    name === "participant" || name === "place" ? () => source.optional("entity", value) : value;
  return {
    truncated: buckets.length > first,
    groups: shown.map(({ count, values }) => ({
      count,
      ...Object.fromEntries(dimensions.map((name, k) => [name, field(name, values[k]!)])),
    })),
  };
}
