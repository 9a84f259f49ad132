import { Field, ObjectType } from "type-graphql";
import { DatePrecision } from "./enums.js";

@ObjectType({ description: "A normalised date." })
export class DateValue {
  @Field(() => String, {
    description:
      "ISO 8601, as precise as the text: `2019`, `2019-06`, `2019-06-14`, or an interval such as `1990/1995`.",
  })
  iso!: string;

  @Field(() => DatePrecision, { description: "How exactly the text gives it." })
  precision!: string;

  @Field(() => String, { description: "The first day that it may mean, as `YYYY-MM-DD`." })
  earliest!: string;

  @Field(() => String, { description: "The last day that it may mean, as `YYYY-MM-DD`." })
  latest!: string;
}
