import { Field, InputType, Int } from "type-graphql";
import { EntityType } from "../types/enums.js";

@InputType({
  description: "Which entities to list. All that is given must hold, whatever the case, accents and order of words.",
})
export class EntityFilter {
  @Field(() => String, { nullable: true, description: "In this collection." })
  collection?: string | null;

  @Field(() => EntityType, { nullable: true, description: "Of this type." })
  type?: string | null;

  @Field(() => String, { nullable: true, description: "Whole words that are each in its name or an alias." })
  name?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "The beginnings of such words: `ing halv` finds Ingrid Halvorsen.",
  })
  prefix?: string | null;

  @Field(() => String, { nullable: true, description: "With exactly this `externalId`." })
  externalId?: string | null;

  @Field(() => Int, { nullable: true, description: "In at least this many documents." })
  minDocuments?: number | null;
}
