import { Field, ID, InputType, Int } from "type-graphql";
import type * as graph from "../../extraction/documentGraph.js";
import type * as ontology from "../../ontology/entityTypes.js";
import { EntityType, Status } from "../types/enums.js";

@InputType({ description: "What fills a role: either `chainId` or `text`." })
export class FillerInput {
  @Field(() => ID, { nullable: true, description: "A chain of the relation's document." })
  chainId?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "Words of the document, in any case. The model need not have found them.",
  })
  text?: string | null;

  @Field(() => EntityType, {
    nullable: true,
    description: "Their type, where the model missed them and the role takes several.",
  })
  type?: ontology.EntityType | null;
}

@InputType({ description: "One argument of a new relation." })
export class ArgumentInput extends FillerInput {
  @Field(() => String, { description: "One of the roles that `ontology` gives for the type." })
  role!: string;
}

@InputType({ description: "A relation that a document states, and the model missed." })
export class AddRelationInput {
  @Field(() => ID, { description: "The document." })
  documentId!: string;

  @Field(() => String, { description: "One of `ontology.relationTypes`." })
  type!: string;

  @Field(() => [ArgumentInput], { description: "Its arguments, with every required role." })
  arguments!: ArgumentInput[];

  @Field(() => Status, { nullable: true, defaultValue: "ASSERTED", description: "How far the text stands behind it." })
  status?: graph.Status | null;

  @Field(() => Boolean, { nullable: true, defaultValue: false, description: "Whether the text says that it is over." })
  ended?: boolean | null;

  @Field(() => [Int], {
    nullable: true,
    description: "The indexes of the sentences that state it. The default is the one with the most of its arguments.",
  })
  evidence?: number[] | null;

  @Field(() => ID, {
    nullable: true,
    description: "A relation of that document, which the same correction removes: to change a type, or several roles.",
  })
  replaces?: string | null;
}
