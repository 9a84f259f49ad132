import { Field, InputType } from "type-graphql";

@InputType({
  description:
    "Which documents to list. All that is given must hold. Words match whole, whatever their case, accents and order.",
})
export class DocumentFilter {
  @Field(() => String, { nullable: true, description: "In this collection." })
  collection?: string | null;

  @Field(() => String, { nullable: true, description: "With exactly this `externalId`." })
  externalId?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "Dated in or after this year, month or day: `2019`, `2019-06` or `2019-06-14`.",
  })
  dateFrom?: string | null;

  @Field(() => String, { nullable: true, description: "Dated in or before this year, month or day." })
  dateTo?: string | null;

  @Field(() => Boolean, { nullable: true, description: "Whether it has been read." })
  extracted?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: "Whether it was read by another model than the running one." })
  stale?: boolean | null;

  @Field(() => String, { nullable: true, description: "Words that are all in its text." })
  text?: string | null;
}
