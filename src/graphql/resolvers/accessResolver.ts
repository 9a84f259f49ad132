import { Ctx, Query, Resolver } from "type-graphql";
import { ANONYMOUS } from "../../access/grant.js";
import { compareText } from "../../text/compareText.js";
import type { Context } from "../context.js";
import { Access } from "../types/access.js";

@Resolver()
export class AccessResolver {
  @Query(() => Access, { description: "What the caller's key may do." })
  access(@Ctx() { grant: { name, write, collections } }: Context): Access {
    return { keyName: name === ANONYMOUS.name ? null : name, write, collections };
  }

  @Query(() => [String], { description: "The collections that hold an entity, a fact or an event group, by name." })
  async collections(@Ctx() { source }: Context): Promise<string[]> {
    const ids = (await source.reader.find("census", {})).map(({ id }) => id);
    return (await source.many("census", ids)).map(({ collection }) => collection).sort(compareText);
  }
}
