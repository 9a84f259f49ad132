import type { Extractor } from "../extraction/extractor.js";
import { DEFAULT_COLLECTION, type DocumentInput } from "../knowledge/acceptDocument.js";
import { KnowledgeBase } from "../knowledge/knowledgeBase.js";
import type { ChangeFeed } from "../knowledge/queries/changeFeed.js";
import type { DocumentRecord } from "../store/records.js";
import { type Grant, mustReach, mustWrite } from "./grant.js";
import { ScopedStore } from "./scopedStore.js";
import { SealedFeed } from "./sealedFeed.js";

/** A knowledge base as one key sees it. Its store refuses what the key may not do; this refuses before the model runs. */
export class ScopedKnowledge extends KnowledgeBase {
  declare readonly feed: ChangeFeed;

  constructor(
    private readonly whole: KnowledgeBase,
    private readonly grant: Grant,
  ) {
    super(new ScopedStore(whole.store, grant), writersOnly(whole.extractor, grant));
    this.feed = grant.collections ? new SealedFeed(this.store, whole.store) : whole.feed;
  }

  override async ingest(input: DocumentInput, options?: { lazy?: boolean }): ReturnType<KnowledgeBase["ingest"]> {
    mustReach(this.grant, input.collection ?? DEFAULT_COLLECTION);
    return super.ingest(input, options);
  }

  /** To a read-only key, a lazy document stays unread. All others share one reading. */
  override async ensureExtracted(document: DocumentRecord): Promise<void> {
    if (!this.grant.write || document.modelVersion !== null) return;
    mustReach(this.grant, document.collection);
    await this.whole.ensureExtracted(document);
  }
}

function writersOnly(extractor: Extractor, grant: Grant): Extractor {
  return {
    ...extractor,
    async extract(request, options) {
      mustWrite(grant);
      return extractor.extract(request, options);
    },
  };
}
