import {
  Arg,
  Args,
  Ctx,
  FieldResolver,
  Float,
  ID,
  Int,
  Mutation,
  Query,
  Resolver,
  Root,
  Subscription,
} from "type-graphql";
import { followJob } from "../../jobs/followJob.js";
import { MAX_JOB_DOCUMENTS } from "../../jobs/jobs.js";
import { doneOf } from "../../jobs/task.js";
import { DEFAULT_COLLECTION } from "../../knowledge/acceptDocument.js";
import { mustFind } from "../../knowledge/refusals.js";
import type { JobRecord, JobState as State } from "../../store/jobRecords.js";
import { UserError } from "../../text/userError.js";
import type { Context } from "../context.js";
import { IngestDocumentInput } from "../inputs/ingestDocumentInput.js";
import { PageArgs } from "../inputs/pageArgs.js";
import { pageOfOwner } from "../loading/ownedPages.js";
import { type Page, pageOfStore } from "../loading/pages.js";
import type { Loaded } from "../loading/source.js";
import { JobConnection, JobErrorConnection } from "../types/connections.js";
import { Job, JobState } from "../types/job.js";
import { DeleteJobPayload, JobPayload } from "../types/payloads.js";
import { payload } from "./payload.js";
import { untilReturned } from "./untilReturned.js";

const IdArg = (): ReturnType<typeof Arg> => Arg("id", () => ID, { description: "The job's id." });

@Resolver(() => Job)
export class JobResolver {
  @Query(() => Job, { nullable: true, description: "A job; null where there is none." })
  job(@Ctx() { source }: Context, @IdArg() id: string): Promise<Loaded<"job"> | null> {
    return source.optional("job", id);
  }

  @Query(() => JobConnection, { description: "The jobs that have not been deleted, the newest first." })
  jobs(
    @Ctx() { source }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg("collection", () => String, { nullable: true, description: "Only those of this collection." })
    collection?: string | null,
    @Arg("state", () => JobState, { nullable: true, description: "Only those in this state." }) state?: State | null,
  ): Page<"job"> {
    return pageOfStore(source, "job", { ...(collection != null && { collection }), ...(state && { state }) }, page);
  }

  @FieldResolver(() => Int, { description: "How many of its documents have an outcome, failure included." })
  done(@Root() job: Loaded<"job">): number {
    return doneOf(job);
  }

  @FieldResolver(() => Float, { description: "`done` as a share of `total`, from 0 to 1." })
  progress(@Root() job: Loaded<"job">): number {
    return doneOf(job) / job.total;
  }

  @FieldResolver(() => JobErrorConnection, { description: "Its failed documents, in the order of its inputs." })
  errors(@Root() job: Loaded<"job">, @Args(() => PageArgs) page: PageArgs): Page<"failure"> {
    return pageOfOwner(job, "failure", {}, page);
  }

  @Mutation(() => JobPayload, {
    description:
      "Queues documents, and returns once they are safe in the store. One that is refused is an error of the job, and the rest go on.",
  })
  ingestDocuments(
    @Ctx() context: Context,
    @Arg("inputs", () => [IngestDocumentInput], {
      description: `Up to ${MAX_JOB_DOCUMENTS} documents of one collection.`,
    })
    inputs: IngestDocumentInput[],
    @Arg("name", () => String, { nullable: true, description: "What to call the job." }) name?: string | null,
  ): Promise<JobPayload> {
    return jobPayload(context, () => {
      const [collection = DEFAULT_COLLECTION, other] = new Set(
        inputs.map((input) => input.collection ?? DEFAULT_COLLECTION),
      );
      if (other !== undefined)
        throw new UserError("INVALID_INPUT", "The inputs are of several collections. Send a job for each.", "inputs");
      return context.jobs.submit(
        collection,
        inputs.map((input) => ({ ...input, lazy: input.extraction === "LAZY" })),
        name,
      );
    });
  }

  @Mutation(() => JobPayload, { description: "Stops a job. What it has stored stays, and it stores nothing more." })
  cancelJob(@Ctx() context: Context, @IdArg() id: string): Promise<JobPayload> {
    return jobPayload(context, () => context.jobs.cancel(id));
  }

  @Mutation(() => JobPayload, {
    description: "Queues again the documents of a job that were cancelled, or whose error is `retryable`.",
  })
  retryJob(@Ctx() context: Context, @IdArg() id: string): Promise<JobPayload> {
    return jobPayload(context, () => context.jobs.retry(id));
  }

  @Mutation(() => DeleteJobPayload, {
    description: "Forgets a job that has ended, with the texts that it kept for a retry. Its stored documents stay.",
  })
  deleteJob(@Ctx() context: Context, @IdArg() id: string): Promise<DeleteJobPayload> {
    return payload(async () => {
      await context.jobs.delete(id);
      return { deletedId: id };
    });
  }

  @Subscription(() => Job, {
    name: "job",
    description: "The job as it is, and again at each change, until it ends.",
    subscribe: ({ args, context }) => follow(context as Context, (args as { id: string }).id),
  })
  followJob(@Root() job: Loaded<"job">, @IdArg() _id: string): Loaded<"job"> {
    return job;
  }
}

function jobPayload(context: Context, change: () => Promise<JobRecord>): Promise<JobPayload> {
  return payload(async () => ({ job: { ...(await change()), source: context.newSource() } }));
}

async function follow(context: Context, id: string): Promise<AsyncIterableIterator<Loaded<"job">>> {
  const { store } = context.knowledge;
  const first = await mustFind(store, "job", id, "id");
  return untilReturned(async function* (signal) {
    for await (const job of followJob(store, first, signal)) yield { ...job, source: context.afresh().source };
  });
}
