import { Field, ID, ObjectType } from "type-graphql";
import { Correction } from "./correction.js";
import { Document } from "./document.js";
import { IngestOutcome } from "./enums.js";
import { Job } from "./job.js";
import { UserError } from "./userError.js";

@ObjectType()
abstract class Payload {
  @Field(() => [UserError], { description: "Empty where the mutation succeeded." })
  userErrors!: UserError[];
}

@ObjectType({ description: "The result of `ingestDocument`." })
export class IngestDocumentPayload extends Payload {
  @Field(() => Document, { nullable: true, description: "The document as stored." })
  document?: Document | null;

  @Field(() => IngestOutcome, { nullable: true, description: "What was done." })
  outcome?: string | null;
}

@ObjectType({ description: "The result of `reextractDocument`." })
export class ReextractDocumentPayload extends Payload {
  @Field(() => Document, { nullable: true, description: "The document as the running model reads it." })
  document?: Document | null;
}

@ObjectType({ description: "The result of `deleteDocument`." })
export class DeleteDocumentPayload extends Payload {
  @Field(() => ID, { nullable: true, description: "The id that the document had." })
  deletedId?: string | null;
}

@ObjectType({ description: "The result of a correction." })
export class CorrectionPayload extends Payload {
  @Field(() => Correction, {
    nullable: true,
    description: "The correction, which leads to its `entity` or `relation`.",
  })
  correction?: Correction | null;
}

@ObjectType({ description: "The result of `undoCorrection`." })
export class UndoCorrectionPayload extends Payload {
  @Field(() => ID, { nullable: true, description: "The id that the correction had." })
  undoneId?: string | null;
}

@ObjectType({ description: "The result of `ingestDocuments`, `cancelJob` or `retryJob`." })
export class JobPayload extends Payload {
  @Field(() => Job, { nullable: true, description: "The job." })
  job?: Job | null;
}

@ObjectType({ description: "The result of `deleteJob`." })
export class DeleteJobPayload extends Payload {
  @Field(() => ID, { nullable: true, description: "The id that the job had." })
  deletedId?: string | null;
}
