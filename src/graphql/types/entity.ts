import { Field, Int, ObjectType } from "type-graphql";
import { EntityType } from "./enums.js";
import { Node } from "./node.js";

@ObjectType({ description: "One named thing, across the documents of a collection.", implements: [Node] })
export class Entity {
  @Field(() => String, { description: "The collection that holds it." })
  collection!: string;

  @Field(() => String, { description: "The name that a user set, or else the one that most documents use." })
  name!: string;

  @Field(() => [String], { description: "Its other names in the documents, the most used first; at most 100." })
  aliases!: string[];

  @Field(() => EntityType, { description: "The type that most documents give it." })
  type!: string;

  @Field(() => String, { nullable: true, description: "What `setEntityExternalId` set, such as a Wikidata QID." })
  externalId!: string | null;

  @Field(() => Int, { description: "How often it is mentioned, pronouns included." })
  mentionCount!: number;

  @Field(() => Int, { description: "How many documents mention it." })
  documentCount!: number;
}
