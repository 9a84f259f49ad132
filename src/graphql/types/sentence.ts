import { Field, Int, ObjectType } from "type-graphql";
import { DocumentPart } from "./documentPart.js";
import { Node } from "./node.js";
import { TextSpan } from "./textSpan.js";

@ObjectType({ description: "A sentence or a heading.", implements: [Node, DocumentPart, TextSpan] })
export class Sentence {
  @Field(() => Int, { description: "Its place in the document, from 0." })
  index!: number;
}
