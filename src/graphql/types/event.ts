import { Field, ObjectType } from "type-graphql";
import { DocumentPart } from "./documentPart.js";
import { Node } from "./node.js";
import { Statement } from "./statement.js";

@ObjectType({
  description: "The mentions of one event in one document, with their arguments pooled.",
  implements: [Node, DocumentPart, Statement],
})
export class Event {
  @Field(() => Boolean, { description: 'Whether it is no particular occurrence ("mergers often fail").' })
  generic!: boolean;
}
