import { Field, Int, ObjectType } from "type-graphql";
import { Entity } from "./entity.js";
import { Status } from "./enums.js";

@ObjectType({ description: "One group. The fields that were not grouped by are null.", simpleResolvers: true })
export class Count {
  @Field(() => Int, { description: "How many are in the group." })
  count!: number;

  @Field(() => String, { nullable: true, description: "Their type." })
  type?: string;

  @Field(() => Status, { nullable: true, description: "Their status." })
  status?: string;

  @Field(() => Entity, { nullable: true, description: "The entity that takes part in them." })
  participant?: Entity;

  @Field(() => Entity, { nullable: true, description: "Their place." })
  place?: Entity;

  @Field(() => String, { nullable: true, description: "Their day, as `YYYY-MM-DD`." })
  day?: string;

  @Field(() => String, { nullable: true, description: "Their month, as `YYYY-MM`." })
  month?: string;

  @Field(() => String, { nullable: true, description: "Their year, as `YYYY`." })
  year?: string;
}

@ObjectType({ description: "Counts by group.", simpleResolvers: true })
export class Counts {
  @Field(() => [Count], {
    description: "The largest groups: in the order of time where they have one, else the largest first.",
  })
  groups!: Count[];

  @Field(() => Boolean, { description: "Whether there are more groups than `first`." })
  truncated!: boolean;
}
