import { Field, Float, ObjectType } from "type-graphql";
import { DateValue } from "./dateValue.js";
import { MoneyValue } from "./moneyValue.js";

/** The fields that mentions, chains and arguments share. It is no type of the schema. */
@ObjectType()
export abstract class Reference {
  @Field(() => Float, { description: "How sure the model is, from 0 to 1." })
  confidence!: number;

  @Field(() => DateValue, { nullable: true, description: "Its value, where it is a date that could be resolved." })
  date!: DateValue | null;

  @Field(() => MoneyValue, { nullable: true, description: "Its value, where it is a sum of money." })
  money!: MoneyValue | null;
}
