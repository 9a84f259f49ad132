import { Field, Float, Int, ObjectType } from "type-graphql";
import { DateValue } from "./dateValue.js";
import { Status } from "./enums.js";
import { MoneyValue } from "./moneyValue.js";

@ObjectType()
abstract class Supported {
  @Field(() => Float, { description: "The combined confidence of the documents that say so." })
  confidence!: number;

  @Field(() => Int, { description: "How many documents say so." })
  documentCount!: number;
}

@ObjectType({ description: "What fills one role of a fact or an event group." })
export class PooledArgument extends Supported {
  @Field(() => String, { description: "One of the roles that `ontology` gives for the type." })
  role!: string;

  @Field(() => DateValue, {
    nullable: true,
    description: "Its value, where it is a date: the most exact that a source gives.",
  })
  date!: DateValue | null;

  @Field(() => MoneyValue, { nullable: true, description: "Its value, where it is a sum of money." })
  money!: MoneyValue | null;

  @Field(() => Boolean, {
    description:
      "Whether a source with the present status gives it, and not only a rumour or a plan of what has since closed, say.",
  })
  current!: boolean;
}

@ObjectType({ description: "A role on which the sources contradict each other." })
export class Disagreement {
  @Field(() => String, { description: "The role." })
  role!: string;

  @Field(() => [PooledArgument], { description: "What they say. The first is the one in `arguments`." })
  values!: PooledArgument[];
}

@ObjectType({ description: "The status that the documents of one day give a fact or an event group." })
export class Report extends Supported {
  @Field(() => String, { nullable: true, description: "The documents' date; null for those that have none." })
  date!: string | null;

  @Field(() => Status, { description: "What they say." })
  status!: string;
}
