import { Field, Float, ObjectType } from "type-graphql";
import { DocumentPart } from "./documentPart.js";
import { Genericity, Modality, Polarity, Tense } from "./enums.js";
import { Node } from "./node.js";
import { TextSpan } from "./textSpan.js";

@ObjectType({ description: "A trigger: the words that state an event.", implements: [Node, DocumentPart, TextSpan] })
export class EventMention {
  @Field(() => String, { description: "One of `ontology.eventTypes`." })
  type!: string;

  @Field(() => Polarity, { description: "Whether it is negated." })
  polarity!: string;

  @Field(() => Modality, { description: "Whether it is put as real." })
  modality!: string;

  @Field(() => Tense, { description: "Whether it is still to come." })
  tense!: string;

  @Field(() => Genericity, { description: "Whether it is a particular occurrence." })
  genericity!: string;

  @Field(() => Float, { description: "How sure the model is, from 0 to 1." })
  confidence!: number;
}
