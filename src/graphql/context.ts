import type { Grant } from "../access/grant.js";
import type { Jobs } from "../jobs/jobs.js";
import type { KnowledgeBase } from "../knowledge/knowledgeBase.js";
import type { StoreReader } from "../store/store.js";
import { UserError } from "../text/userError.js";
import { MAX_OBJECTS } from "./limits.js";
import { Source } from "./loading/source.js";

/** What the resolvers of one request share. */
export class Context {
  /** The store as this request's queries see it. */
  readonly source: Source;
  private objects = 0;
  private tooLarge: UserError | undefined;

  constructor(
    readonly knowledge: KnowledgeBase,
    readonly jobs: Jobs,
    readonly grant: Grant,
  ) {
    this.source = this.newSource();
  }

  /** One with caches and limits of its own, for each event of a subscription, which may last for months. */
  afresh(): Context {
    return new Context(this.knowledge, this.jobs, this.grant);
  }

  /** A source with empty caches: of the store after a mutation, or of a text that is not stored. */
  newSource(reader: StoreReader = this.knowledge.store): Source {
    return new Source(reader, this.knowledge.store, (objects) => this.spend(objects));
  }

  private spend(objects: number): void {
    this.objects += objects;
    if (this.objects <= MAX_OBJECTS) return;
    const message = `The answer would hold more than ${MAX_OBJECTS} objects. Ask for smaller pages or fewer levels.`;
    throw (this.tooLarge ??= new UserError("RESULT_TOO_LARGE", message));
  }
}
