import { Field, InputType, Int } from "type-graphql";
import { StatementFilter } from "./statementFilter.js";

@InputType({
  description: "Which event groups to take. All that is given must hold. `text` is sought in the sources' evidence.",
})
export class EventGroupFilter extends StatementFilter {
  @Field(() => Int, { nullable: true, description: "Reported by at least this many documents." })
  minDocuments?: number | null;

  @Field(() => Boolean, { nullable: true, description: "Whether its sources contradict each other." })
  disputed?: boolean | null;
}

@InputType({
  description: "Which facts to take. All that is given must hold. `text` is sought in the sources' evidence.",
})
export class FactFilter extends EventGroupFilter {
  @Field(() => Boolean, { nullable: true, description: "Whether a source says that it is over." })
  ended?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: "Whether a user has accepted, corrected or added a source." })
  reviewed?: boolean | null;
}
