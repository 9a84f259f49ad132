import { Field, ObjectType } from "type-graphql";
import { Via } from "./enums.js";
import { Reference } from "./reference.js";

@ObjectType({ description: "What fills one role of an event or a relation." })
export class Argument extends Reference {
  @Field(() => String, { description: "One of the roles that `ontology` gives for the type." })
  role!: string;

  @Field(() => String, { description: "The filler's best name in the document." })
  name!: string;

  @Field(() => Via, { description: "How it was reached." })
  via!: string;
}
