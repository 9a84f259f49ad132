import { Field, ObjectType } from "type-graphql";
import { DocumentPart } from "./documentPart.js";
import { Review } from "./knowledgeEnums.js";
import { Node } from "./node.js";
import { Statement } from "./statement.js";

@ObjectType({
  description: "A typed statement about several things, made in one document.",
  implements: [Node, DocumentPart, Statement],
})
export class Relation {
  @Field(() => Boolean, {
    description: 'Whether the text says that it is over: a divorce, a sale, a resignation, "former".',
  })
  ended!: boolean;

  @Field(() => [String], {
    description: "The event types and binary relations from which it was made, such as `Life.Marry` and `spouse`.",
  })
  basis!: string[];

  @Field(() => Review, { nullable: true, description: "What a user did with it, which also makes its confidence 1." })
  review!: string | null;
}
