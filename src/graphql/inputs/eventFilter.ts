import { Field, InputType } from "type-graphql";
import { StatementFilter } from "./statementFilter.js";

@InputType({
  description:
    "Which events to list. All that is given must hold. Words match whole, whatever their case, accents and order.",
})
export class EventFilter extends StatementFilter {
  @Field(() => Boolean, { nullable: true, description: "Whether it is no particular occurrence." })
  generic?: boolean | null;
}
