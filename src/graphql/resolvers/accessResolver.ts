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

  @Query(() => [String], { description: "The collections that hold a document, by name." })
  async collections(@Ctx() { knowledge }: Context): Promise<string[]> {
    return (await knowledge.store.collections()).sort(compareText);
  }
}
