import { Arg } from "type-graphql";

export function FilterArg(type: new () => object): ReturnType<typeof Arg> {
  return Arg("filter", () => type, { nullable: true, description: "What the items must match." });
}
