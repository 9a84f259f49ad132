import { Field, Int, InterfaceType } from "type-graphql";
import { typeOfRecord } from "./typeOfRecord.js";

@InterfaceType({
  description: "A stretch of a document's text. Offsets count Unicode code points.",
  resolveType: typeOfRecord,
})
export abstract class TextSpan {
  @Field(() => Int, { description: "The offset of its first character." })
  start!: number;

  @Field(() => Int, { description: "The offset just after its last character." })
  end!: number;

  @Field(() => String, { description: "The characters as they stand in the document." })
  text!: string;
}
