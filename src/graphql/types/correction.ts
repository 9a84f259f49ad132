import { Field, ObjectType } from "type-graphql";
import { Node } from "./node.js";

@ObjectType({
  description: "A user's change to what the model found. It lasts until `undoCorrection`.",
  implements: [Node],
})
export class Correction {
  @Field(() => String, { description: "The collection that it corrects." })
  collection!: string;

  @Field(() => String, { description: "When it was made, as an ISO 8601 date-time. A later one overrides an earlier." })
  madeAt!: string;

  @Field(() => String, { nullable: true, description: "What its maker noted." })
  note!: string | null;
}
