import { Arg, FieldResolver, Int, Resolver, Root } from "type-graphql";
import { supports } from "../../knowledge/linking/statements/poolArguments.js";
import { LINK_FIELDS } from "../../store/records.js";
import {
  type PooledArgument as PooledArgumentRecord,
  type PooledKind,
  type Report as ReportRecord,
  SOURCES,
} from "../../store/sharedRecords.js";
import { bounded } from "../inputs/bounded.js";
import { MAX_PAGE_SIZE } from "../limits.js";
import type { Loaded } from "../loading/source.js";
import { Entity } from "../types/entity.js";
import { PooledArgument, Report } from "../types/pooledArgument.js";
import { Statement } from "../types/statement.js";
import type { Within } from "./pooledResolvers.js";

type Source = Loaded<"relation" | "event">;

const SOURCES_A_READ = 200;
const FirstArg = (): ReturnType<typeof Arg> =>
  Arg("first", () => Int, { defaultValue: 10, description: `How many at most, up to ${MAX_PAGE_SIZE}.` });

@Resolver(() => PooledArgument)
export class PooledArgumentResolver {
  @FieldResolver(() => String, { description: "The entity's name, or the words of the best source." })
  async name(@Root() argument: Within<PooledArgumentRecord>): Promise<string> {
    return argument.name ?? (await this.entity(argument))!.name;
  }

  @FieldResolver(() => Entity, { nullable: true, description: "Null for a value, a title or a description." })
  entity(@Root() { owner, entityId }: Within<PooledArgumentRecord>): Promise<Loaded<"entity">> | null {
    return entityId === null ? null : owner.source.one("entity", entityId);
  }

  @FieldResolver(() => [Statement], { description: "The relations or events that give it." })
  sources(@Root() pooled: Within<PooledArgumentRecord>, @FirstArg() first: number): Promise<Source[]> {
    return sourcesWhere(pooled.owner, first, async ({ source, arguments: all }) => {
      const own = all.filter(({ role }) => role === pooled.role);
      const chains = await Promise.all(own.map(({ chainId }) => source.one("entityChain", chainId)));
      return own.some((one, k) => supports({ ...one, entityId: chains[k]!.entityId }, pooled));
    });
  }
}

@Resolver(() => Report)
export class ReportResolver {
  @FieldResolver(() => [Statement], { description: "The relations or events of that day with that status." })
  sources(@Root() report: Within<ReportRecord>, @FirstArg() first: number): Promise<Source[]> {
    return sourcesWhere(
      report.owner,
      first,
      async ({ source, status, documentId }) =>
        status === report.status && (await source.one("document", documentId)).date === report.date,
    );
  }
}

async function sourcesWhere(
  { kind, id, source }: Loaded<PooledKind>,
  first: number,
  test: (one: Source) => Promise<boolean>,
): Promise<Source[]> {
  bounded("first", first, 0, MAX_PAGE_SIZE);
  const passed: Source[] = [];
  for (let after: string | undefined; passed.length < first;) {
    const found = await source.findOf(
      LINK_FIELDS[SOURCES[kind]],
      id,
      SOURCES[kind],
      {},
      { after, limit: SOURCES_A_READ },
    );
    const some = await source.many(
      SOURCES[kind],
      found.map(({ id }) => id),
    );
    const verdicts = await Promise.all(some.map(test));
    passed.push(...some.filter((_, k) => verdicts[k]));
    if (found.length < SOURCES_A_READ) break;
    after = found.at(-1)!.sortKey;
  }
  return passed.slice(0, first);
}
