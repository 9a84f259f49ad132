import { Field, Float, InputType } from "type-graphql";
import { EntityType } from "../types/enums.js";

@InputType({
  description:
    "Which chains to list. All that is given must hold. Words match whole, whatever their case, accents and order.",
})
export class EntityChainFilter {
  @Field(() => String, { nullable: true, description: "In this collection." })
  collection?: string | null;

  @Field(() => EntityType, { nullable: true, description: "Of this type." })
  type?: string | null;

  @Field(() => String, { nullable: true, description: "Words that are all in its name." })
  name?: string | null;

  @Field(() => Boolean, { nullable: true, description: "Whether its name is a proper name." })
  named?: boolean | null;

  @Field(() => Float, { nullable: true, description: "At least this sure, from 0 to 1." })
  minConfidence?: number | null;

  @Field(() => String, { nullable: true, description: "Words that are each in a sentence that mentions it." })
  text?: string | null;
}
