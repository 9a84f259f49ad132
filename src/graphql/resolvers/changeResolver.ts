import { Arg, Ctx, Int, Query, Resolver, Root, Subscription } from "type-graphql";
import type { FeedItem } from "../../knowledge/queries/changeFeed.js";
import { parseId } from "../../store/ids.js";
import type { Context } from "../context.js";
import { bounded } from "../inputs/bounded.js";
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from "../limits.js";
import type { Source } from "../loading/source.js";
import { Change, ChangePage } from "../types/change.js";
import { untilReturned } from "./untilReturned.js";

type Given = string | null | undefined;

const CollectionArg = (): ReturnType<typeof Arg> =>
  Arg("collection", () => String, { nullable: true, description: "Only those of this collection." });

@Resolver()
export class ChangeResolver {
  @Query(() => ChangePage, { description: "All that was created, updated or deleted, in the order of the commits." })
  async changes(
    @Ctx() { knowledge, source }: Context,
    @Arg("first", () => Int, {
      defaultValue: DEFAULT_PAGE_SIZE,
      description: `The size of the page, at most ${MAX_PAGE_SIZE}.`,
    })
    first: number,
    @Arg("after", () => String, {
      nullable: true,
      description: "A cursor. Without one, the feed is read from its start.",
    })
    after: Given,
    @CollectionArg() collection: Given,
  ): Promise<object> {
    const { items, ...page } = await knowledge.feed.read(
      after ?? undefined,
      bounded("first", first, 0, MAX_PAGE_SIZE),
      collection ?? undefined,
    );
    return { ...page, nodes: items.map((item) => toChange(item, source)) };
  }

  @Query(() => String, {
    description: "The cursor after the latest change. Take it before copying the data, and follow the feed from it.",
  })
  latestChangeCursor(@Ctx() { knowledge }: Context): Promise<string> {
    return knowledge.feed.end();
  }

  @Subscription(() => Change, {
    name: "changes",
    description: "Each change, as it is committed by any process.",
    subscribe: ({ args, context }) => follow(context as Context, args as { after: Given; collection: Given }),
  })
  followChanges(
    @Root() change: object,
    @Arg("after", () => String, {
      nullable: true,
      description: "A cursor, to catch up first. Without one, it starts from now.",
    })
    _after: Given,
    @CollectionArg() _collection: Given,
  ): object {
    return change;
  }
}

async function follow(
  context: Context,
  { after, collection }: { after: Given; collection: Given },
): Promise<AsyncIterableIterator<object>> {
  const { feed } = context.knowledge;
  // Reading nothing checks the cursor while the subscription can still be refused.
  const { cursor } = await feed.read(after ?? (await feed.end()), 0);
  return untilReturned(async function* (signal) {
    for await (const items of feed.follow(cursor, DEFAULT_PAGE_SIZE, collection ?? undefined, signal)) {
      const { source } = context.afresh();
      for (const item of items) yield toChange(item, source);
    }
  });
}

function toChange({ id, ...item }: FeedItem, source: Source): object {
  const { kind } = parseId(id)!;
  return {
    ...item,
    nodeId: id,
    kind: kind.replace(/[A-Z]/, "_$&").toUpperCase(),
    node: () => source.optional(kind, id),
  };
}
