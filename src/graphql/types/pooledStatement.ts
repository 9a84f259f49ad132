import { Field, Float, Int, InterfaceType, ObjectType } from "type-graphql";
import { DateValue } from "./dateValue.js";
import { Status } from "./enums.js";
import { Node } from "./node.js";
import { typeOfRecord } from "./typeOfRecord.js";

@InterfaceType({
  description: "What one or more documents report: a fact or an event group.",
  implements: [Node],
  resolveType: typeOfRecord,
})
export abstract class PooledStatement {
  @Field(() => String, { description: "The collection that holds it." })
  collection!: string;

  @Field(() => String, { description: "One of the types in `ontology`." })
  type!: string;

  @Field(() => Status, {
    description: "That of the last entry of `history`, unless that only recalls an earlier plan or rumour.",
  })
  status!: string;

  @Field(() => Float, {
    description:
      "The chance that not all the documents that give it its status are wrong, were they independent. At most 0.999.",
  })
  confidence!: number;

  @Field(() => Boolean, { description: "Whether no single sentence of any source states it." })
  crossSentence!: boolean;

  @Field(() => Boolean, {
    description: "Whether it has `disagreements`, or its latest day both asserts and denies it.",
  })
  disputed!: boolean;

  @Field(() => DateValue, { nullable: true, description: "When it happened or began, where a source says so." })
  date!: DateValue | null;

  @Field(() => String, { nullable: true, description: "The date of its earliest dated document." })
  firstReported!: string | null;

  @Field(() => String, { nullable: true, description: "The date of its latest dated document." })
  lastReported!: string | null;

  @Field(() => Int, { description: "How many documents report it." })
  documentCount!: number;
}

@ObjectType({
  description: "The relations that say the same, in whichever documents.",
  implements: [Node, PooledStatement],
})
export class Fact {
  @Field(() => Boolean, { description: "Whether it is asserted, and a source says that it is over." })
  ended!: boolean;

  @Field(() => Boolean, { description: "Whether a user has accepted, corrected or added one of its sources." })
  reviewed!: boolean;
}

@ObjectType({
  description: "The events that are one occurrence, in whichever documents.",
  implements: [Node, PooledStatement],
})
export class EventGroup {}
