import type { Grant } from "../access/grant.js";
import { ScopedKnowledge } from "../access/scopedKnowledge.js";
import { Jobs, type JobSettings } from "../jobs/jobs.js";
import type { KnowledgeBase } from "../knowledge/knowledgeBase.js";

/** All that a route works with, as one key sees it. */
export interface View {
  readonly knowledge: KnowledgeBase;
  readonly jobs: Jobs;
  readonly grant: Grant;
}

/** A key keeps its view, so that its subscriptions share their polling. */
export function viewsOf(whole: KnowledgeBase, settings?: JobSettings): (grant: Grant) => View {
  const views = new WeakMap<Grant, View>();
  return (grant) => {
    if (!views.has(grant)) {
      const knowledge = grant.write && !grant.collections ? whole : new ScopedKnowledge(whole, grant);
      views.set(grant, {
        grant,
        knowledge,
        jobs: new Jobs(knowledge.store, settings, grant.collections ? whole.store : undefined),
      });
    }
    return views.get(grant)!;
  };
}
