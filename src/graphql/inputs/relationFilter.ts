import { Field, InputType } from "type-graphql";
import { StatementFilter } from "./statementFilter.js";

@InputType({
  description:
    "Which relations to list. All that is given must hold. Words match whole, whatever their case, accents and order.",
})
export class RelationFilter extends StatementFilter {
  @Field(() => Boolean, { nullable: true, description: "Whether the text says that it is over." })
  ended?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: "Whether a user has accepted, corrected or added it." })
  reviewed?: boolean | null;
}
