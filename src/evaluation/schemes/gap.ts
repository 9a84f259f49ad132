import { overlap } from "../../text/span.js";
import { spanKey } from "../corpus/spanKey.js";
import { misfit, type Scheme } from "./scheme.js";

/** GAP labels one pronoun and two names: the pronoun's chain must touch the right name and not the other. */
export const gap: Scheme = {
  count(tally, { gold, predicted }) {
    const [pronoun, ...others] = gold.mentions.filter(({ form }) => form === "pronoun");
    if (!pronoun || others.length > 0) throw misfit(gold, "gap", 'exactly one mention whose "form" is "pronoun"');
    const names = gold.mentions.filter((mention) => mention !== pronoun);
    const entity = predicted.mentions.find((mention) => spanKey(mention) === spanKey(pronoun))?.entity;
    const chain = predicted.mentions.filter((mention) => mention.entity === entity);
    tally.facts(
      "pronouns",
      names.filter((name) => chain.some((mention) => overlap(mention, name))).map((name) => name.entity),
      names.filter((name) => name.entity === pronoun.entity).map((name) => name.entity),
    );
  },
};
