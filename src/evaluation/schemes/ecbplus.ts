import { groupBy } from "../../text/groupBy.js";
import { overlap } from "../../text/span.js";
import { chainCounts } from "../coreference/chainCounts.js";
import { labels } from "../corpusDocument.js";
import { misfit, type Scheme } from "./scheme.js";

/** ECB+ labels some sentences only: event links within a document, over the labelled triggers that were found. */
export const ecbplus: Scheme = {
  count(tally, { gold, predicted }) {
    if (!labels(gold, "triggers", "triggers.event")) throw misfit(gold, "ecbplus", '"triggers" with an "event" each');
    const found = gold.triggers.flatMap((trigger, k) => {
      const twin = predicted.triggers.find((one) => overlap(one, trigger));
      return twin ? [{ key: String(k), made: twin.event, wanted: trigger.event }] : [];
    });
    const chains = (side: "made" | "wanted"): string[][] =>
      [...groupBy(found, (one) => one[side]).values()].map((chain) => chain.map(({ key }) => key));
    tally.add("event_links", chainCounts(chains("made"), chains("wanted")).links);
  },
};
