import { Field, Float, ObjectType } from "type-graphql";

@ObjectType({ description: "A normalised sum of money." })
export class MoneyValue {
  @Field(() => Float, { description: "In whole units of the currency." })
  amount!: number;

  @Field(() => String, { nullable: true, description: "ISO 4217, or null where the text does not settle it." })
  currency!: string | null;
}
