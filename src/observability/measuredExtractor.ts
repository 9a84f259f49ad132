import type { Extractor } from "../extraction/extractor.js";
import { metrics } from "./metrics.js";

export function measuredExtractor(extractor: Extractor): Extractor {
  return {
    ...extractor,
    async extract(request, options) {
      const stopTimer = metrics.extractionSeconds.startTimer({ priority: options?.bulk ? "bulk" : "interactive" });
      metrics.extractionsInProgress.inc();
      const graph = await extractor.extract(request, options).finally(() => metrics.extractionsInProgress.dec());
      stopTimer();
      metrics.documents.inc();
      metrics.words.inc(request.text.match(/\S+/g)?.length ?? 0);
      return graph;
    },
  };
}
