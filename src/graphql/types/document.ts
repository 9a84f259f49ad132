import { Field, ObjectType } from "type-graphql";
import { Node } from "./node.js";

@ObjectType({ description: "A text and all that was found in it.", implements: [Node] })
export class Document {
  @Field(() => String, { description: "The collection that holds it. Empty in the result of `extract`." })
  collection!: string;

  @Field(() => String, { description: "Your name for it, unique in its collection. Empty in the result of `extract`." })
  externalId!: string;

  @Field(() => String, { nullable: true, description: "Its title." })
  title!: string | null;

  @Field(() => String, { nullable: true, description: "Where it came from." })
  url!: string | null;

  @Field(() => String, { nullable: true, description: "The day it was written, as `YYYY-MM-DD`." })
  date!: string | null;

  @Field(() => Boolean, { description: "Whether the Wikidata properties are read too." })
  wikidata!: boolean;

  @Field(() => String, { nullable: true, description: "The model that read it, or null while it is unread." })
  modelVersion!: string | null;
}
