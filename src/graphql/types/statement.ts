import { Field, Float, InterfaceType } from "type-graphql";
import { typeOfRecord } from "./typeOfRecord.js";
import { DateValue } from "./dateValue.js";
import { DocumentPart } from "./documentPart.js";
import { Status } from "./enums.js";
import { Node } from "./node.js";

@InterfaceType({
  description: "What events and relations have in common.",
  implements: [Node, DocumentPart],
  resolveType: typeOfRecord,
})
export abstract class Statement {
  @Field(() => String, { description: "One of the types in `ontology`." })
  type!: string;

  @Field(() => Status, { description: "How far the text stands behind it." })
  status!: string;

  @Field(() => Float, {
    description:
      "From 0 to 1. Of a relation: the chance that its status and every argument are right. Of an event: that of its surest trigger.",
  })
  confidence!: number;

  @Field(() => Boolean, { description: "Whether no single sentence states it with all its arguments named." })
  crossSentence!: boolean;

  @Field(() => DateValue, {
    nullable: true,
    description: "When it happened or began, where an argument says so and could be resolved.",
  })
  date!: DateValue | null;
}
