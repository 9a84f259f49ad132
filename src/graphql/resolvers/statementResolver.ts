import { FieldResolver, Resolver, Root } from "type-graphql";
import type { Loaded, LoadedArgument } from "../loading/source.js";
import { Argument } from "../types/argument.js";
import { Sentence } from "../types/sentence.js";
import { Statement } from "../types/statement.js";

@Resolver(() => Statement)
export class StatementResolver {
  @FieldResolver(() => [Argument], { description: "Who and what it is about, from whichever sentence." })
  arguments(@Root() owner: Loaded<"event" | "relation">): LoadedArgument[] {
    return owner.source.arguments(owner.arguments);
  }

  @FieldResolver(() => [Sentence], { description: "The sentences that state it and name its arguments, in order." })
  evidence(@Root() { source, evidenceIds }: Loaded<"event" | "relation">): Promise<Loaded<"sentence">[]> {
    return source.many("sentence", evidenceIds);
  }
}
