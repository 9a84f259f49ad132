import { Field, Float, ObjectType } from "type-graphql";
import { DateValue } from "./dateValue.js";
import { Via } from "./enums.js";
import { MoneyValue } from "./moneyValue.js";

@ObjectType({ description: "What fills one role of an event or a relation." })
export class Argument {
  @Field(() => String, { description: "One of the roles that `ontology` gives for the type." })
  role!: string;

  @Field(() => String, { description: "The filler's best name in the document." })
  name!: string;

  @Field(() => Via, { description: "How it was reached." })
  via!: string;

  @Field(() => Float, { description: "How sure the model is, from 0 to 1." })
  confidence!: number;

  @Field(() => DateValue, { nullable: true, description: "Its value, where it is a date that could be resolved." })
  date!: DateValue | null;

  @Field(() => MoneyValue, { nullable: true, description: "Its value, where it is a sum of money." })
  money!: MoneyValue | null;
}
