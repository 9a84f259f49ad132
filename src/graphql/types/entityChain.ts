import { Field, ObjectType } from "type-graphql";
import { DocumentPart } from "./documentPart.js";
import { EntityType } from "./enums.js";
import { Node } from "./node.js";
import { Reference } from "./reference.js";

@ObjectType({ description: "The mentions of one thing in one document.", implements: [Node, DocumentPart] })
export class EntityChain extends Reference {
  @Field(() => String, { description: "Its best name." })
  name!: string;

  @Field(() => EntityType, { description: "What kind of thing it is." })
  type!: string;

  @Field(() => Boolean, { description: "Whether `name` is a proper name, and not a description, pronoun or value." })
  named!: boolean;
}
