import { FieldResolver, Resolver, Root } from "type-graphql";
import type { Loaded } from "../loading/source.js";
import { EntityChain } from "../types/entityChain.js";
import { Mention } from "../types/mention.js";
import { Sentence } from "../types/sentence.js";

@Resolver(() => Mention)
export class MentionResolver {
  @FieldResolver(() => Sentence, { description: "The sentence it is in." })
  sentence(@Root() { source, sentenceId }: Loaded<"mention">): Promise<Loaded<"sentence">> {
    return source.one("sentence", sentenceId);
  }

  @FieldResolver(() => EntityChain, { description: "The chain of all mentions of the same thing." })
  chain(@Root() { source, chainId }: Loaded<"mention">): Promise<Loaded<"entityChain">> {
    return source.one("entityChain", chainId);
  }
}
