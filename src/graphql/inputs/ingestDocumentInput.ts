import { GraphQLJSONObject } from "graphql-scalars";
import { Field, InputType } from "type-graphql";
import { DEFAULT_COLLECTION } from "../../knowledge/acceptDocument.js";
import { ExtractionMode } from "../types/enums.js";
import { ExtractArgs } from "./extractArgs.js";

@InputType({ description: "A whole document: a field that is left out is cleared." })
export class IngestDocumentInput extends ExtractArgs {
  @Field(() => String, {
    nullable: true,
    defaultValue: DEFAULT_COLLECTION,
    description: "The collection to put it in.",
  })
  collection?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "Your name for it, unique in its collection. The default is a hash of the text.",
  })
  externalId?: string | null;

  @Field(() => String, { nullable: true, description: "Its title, which is kept but not read." })
  title?: string | null;

  @Field(() => String, { nullable: true, description: "Where it came from. It is never fetched." })
  url?: string | null;

  @Field(() => GraphQLJSONObject, { nullable: true, description: "Anything else to keep with it." })
  metadata?: object | null;

  @Field(() => ExtractionMode, { nullable: true, defaultValue: "EAGER", description: "When to read it." })
  extraction?: string | null;
}
