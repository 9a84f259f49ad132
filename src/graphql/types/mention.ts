import { Field, Float, ObjectType } from "type-graphql";
import { DateValue } from "./dateValue.js";
import { DocumentPart } from "./documentPart.js";
import { EntityType, MentionForm } from "./enums.js";
import { MoneyValue } from "./moneyValue.js";
import { Node } from "./node.js";
import { TextSpan } from "./textSpan.js";

@ObjectType({
  description: "A span that refers to something: a name, noun phrase, pronoun, date or sum.",
  implements: [Node, DocumentPart, TextSpan],
})
export class Mention {
  @Field(() => EntityType, { description: "What it refers to." })
  type!: string;

  @Field(() => MentionForm, { description: "How it is worded." })
  form!: string;

  @Field(() => Float, { description: "How sure the model is, from 0 to 1." })
  confidence!: number;

  @Field(() => DateValue, { nullable: true, description: "Its value, where it is a date that could be resolved." })
  date!: DateValue | null;

  @Field(() => MoneyValue, { nullable: true, description: "Its value, where it is a sum of money." })
  money!: MoneyValue | null;
}
