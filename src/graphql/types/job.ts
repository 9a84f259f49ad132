import { Field, Int, ObjectType } from "type-graphql";
import type * as records from "../../store/jobRecords.js";
import { describedEnum } from "./describedEnum.js";
import { Node } from "./node.js";

export const JobState = describedEnum<records.JobState>("JobState", "How far a job has come.", {
  QUEUED: "It is accepted, and waits for a worker.",
  RUNNING: "Its documents are being read.",
  COMPLETED: "It has ended, and no document failed.",
  FAILED: "It has ended, and `errors` lists the documents that failed. All the others are stored.",
  CANCELLED: "It was stopped. What it had stored stays.",
});

@ObjectType({
  description: "Documents of one collection that are read and stored in the background.",
  implements: [Node],
})
export class Job {
  @Field(() => String, { description: "The collection that it fills." })
  collection!: string;

  @Field(() => String, { nullable: true, description: "What it was called, or the names of its files." })
  name!: string | null;

  @Field(() => JobState, { description: "How far it has come." })
  state!: string;

  @Field(() => Int, { description: "How many documents it has." })
  total!: number;

  @Field(() => Int, { description: "How many of them were new." })
  created!: number;

  @Field(() => Int, { description: "How many replaced a stored document with other content." })
  replaced!: number;

  @Field(() => Int, { description: "How many changed only a title, URL or metadata, or read a lazy document." })
  updated!: number;

  @Field(() => Int, { description: "How many were stored already, just so." })
  unchanged!: number;

  @Field(() => Int, {
    description: "How many were skipped, as a later version was stored, or the document deleted, before their turn.",
  })
  superseded!: number;

  @Field(() => Int, { description: "How many failed." })
  failed!: number;

  @Field(() => String, { description: "When it was accepted, as an ISO 8601 date-time." })
  createdAt!: string;

  @Field(() => String, { nullable: true, description: "When a worker first took it up." })
  startedAt!: string | null;

  @Field(() => String, { nullable: true, description: "When it ended." })
  finishedAt!: string | null;
}

@ObjectType({ description: "Why one document of a job was not stored." })
export class JobError {
  @Field(() => Int, { description: "Its place among the job's inputs, from 0." })
  index!: number;

  @Field(() => String, { nullable: true, description: "Its `externalId`, where that is known." })
  externalId!: string | null;

  @Field(() => String, { nullable: true, description: "The file and line that it came from, for an upload." })
  place!: string | null;

  @Field(() => String, { description: "For programs, such as `NOT_ENGLISH`." })
  code!: string;

  @Field(() => String, { description: "The cause and the remedy, for people." })
  message!: string;

  @Field(() => Boolean, {
    description: "Whether `retryJob` tries it again. It does not where the input itself was refused.",
  })
  retryable!: boolean;
}
