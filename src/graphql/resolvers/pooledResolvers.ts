import { Args, FieldResolver, Resolver, Root } from "type-graphql";
import type * as records from "../../store/sharedRecords.js";
import { groupBy } from "../../text/groupBy.js";
import { PageArgs } from "../inputs/pageArgs.js";
import { pageOfOwner } from "../loading/ownedPages.js";
import type { Page } from "../loading/pages.js";
import type { Loaded } from "../loading/source.js";
import { EventConnection, RelationConnection } from "../types/connections.js";
import { Disagreement, PooledArgument, Report } from "../types/pooledArgument.js";
import { EventGroup, Fact, PooledStatement } from "../types/pooledStatement.js";

export type Within<T> = T & { readonly owner: Loaded<records.PooledKind> };

@Resolver(() => PooledStatement)
export class PooledStatementResolver {
  @FieldResolver(() => [PooledArgument], {
    description:
      "Its arguments, from all its sources. Of those that contradict each other, the best supported among the sources with its status.",
  })
  arguments(@Root() owner: Loaded<records.PooledKind>): Within<records.PooledArgument>[] {
    return within(owner, owner.arguments);
  }

  @FieldResolver(() => [Disagreement], {
    description: "The roles on which its sources contradict each other: two prices, two dates.",
  })
  disagreements(
    @Root() owner: Loaded<records.PooledKind>,
  ): { role: string; values: Within<records.PooledArgument>[] }[] {
    return [...groupBy(owner.rivals, ({ role }) => role)].map(([role, rivals]) => ({
      role,
      values: within(owner, [...owner.arguments.filter((one) => one.role === role), ...rivals]),
    }));
  }

  @FieldResolver(() => [Report], {
    description:
      "Its status by document date, undated documents first. Within a day, a rumour comes before a plan, and a plan before an outcome.",
  })
  history(@Root() owner: Loaded<records.PooledKind>): Within<records.Report>[] {
    return within(owner, owner.history);
  }
}

@Resolver(() => Fact)
export class FactResolver {
  @FieldResolver(() => RelationConnection, { description: "The relations that state it, by document." })
  sources(@Root() fact: Loaded<"fact">, @Args(() => PageArgs) page: PageArgs): Page<"relation"> {
    return pageOfOwner(fact, "relation", {}, page);
  }
}

@Resolver(() => EventGroup)
export class EventGroupResolver {
  @FieldResolver(() => EventConnection, { description: "The events that report it, by document." })
  sources(@Root() group: Loaded<"eventGroup">, @Args(() => PageArgs) page: PageArgs): Page<"event"> {
    return pageOfOwner(group, "event", {}, page);
  }
}

function within<T>(owner: Loaded<records.PooledKind>, parts: readonly T[]): Within<T>[] {
  owner.source.spend(parts.length);
  return parts.map((part) => ({ ...part, owner }));
}
