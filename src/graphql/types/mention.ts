import { Field, ObjectType } from "type-graphql";
import { DocumentPart } from "./documentPart.js";
import { EntityType, MentionForm } from "./enums.js";
import { Node } from "./node.js";
import { Reference } from "./reference.js";
import { TextSpan } from "./textSpan.js";

@ObjectType({
  description: "A span that refers to something: a name, noun phrase, pronoun, date or sum.",
  implements: [Node, DocumentPart, TextSpan],
})
export class Mention extends Reference {
  @Field(() => EntityType, { description: "What it refers to." })
  type!: string;

  @Field(() => MentionForm, { description: "How it is worded." })
  form!: string;
}
