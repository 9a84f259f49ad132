import { Field, Float, ObjectType } from "type-graphql";
import { DateValue } from "./dateValue.js";
import { DocumentPart } from "./documentPart.js";
import { EntityType } from "./enums.js";
import { MoneyValue } from "./moneyValue.js";
import { Node } from "./node.js";

@ObjectType({ description: "The mentions of one thing in one document.", implements: [Node, DocumentPart] })
export class EntityChain {
  @Field(() => String, { description: "Its best name." })
  name!: string;

  @Field(() => EntityType, { description: "What kind of thing it is." })
  type!: string;

  @Field(() => Boolean, { description: "Whether `name` is a proper name, and not a description, pronoun or value." })
  named!: boolean;

  @Field(() => Float, { description: "How sure the model is, from 0 to 1." })
  confidence!: number;

  @Field(() => DateValue, { nullable: true, description: "Its value, where it is a date that could be resolved." })
  date!: DateValue | null;

  @Field(() => MoneyValue, { nullable: true, description: "Its value, where it is a sum of money." })
  money!: MoneyValue | null;
}
