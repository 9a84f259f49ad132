import { Field, Float, InputType } from "type-graphql";
import type * as graph from "../../extraction/documentGraph.js";
import { Status } from "../types/enums.js";
import { ArgumentFilter } from "./argumentFilter.js";

/** What the filters of events, relations, facts and event groups share. */
@InputType()
export abstract class StatementFilter {
  @Field(() => String, { nullable: true, description: "In this collection." })
  collection?: string | null;

  @Field(() => String, { nullable: true, description: "One of the types in `ontology`." })
  type?: string | null;

  @Field(() => [ArgumentFilter], { nullable: true, description: "Has an argument for each entry." })
  arguments?: ArgumentFilter[] | null;

  @Field(() => String, {
    nullable: true,
    description: "Has a date that may be in or after this year, month or day: `2019`, `2019-06` or `2019-06-14`.",
  })
  dateFrom?: string | null;

  @Field(() => String, { nullable: true, description: "Has a date that may be in or before this year, month or day." })
  dateTo?: string | null;

  @Field(() => Status, { nullable: true, description: "Has this status." })
  status?: graph.Status | null;

  @Field(() => Float, { nullable: true, description: "At least this sure, from 0 to 1." })
  minConfidence?: number | null;

  @Field(() => Float, { nullable: true, description: "At most this sure." })
  maxConfidence?: number | null;

  @Field(() => Boolean, {
    nullable: true,
    description: "Whether no single sentence states it with all its arguments named.",
  })
  crossSentence?: boolean | null;

  @Field(() => String, { nullable: true, description: "Words that are each in one of its evidence sentences." })
  text?: string | null;
}
