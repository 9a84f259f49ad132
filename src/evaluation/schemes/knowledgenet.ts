import type { CorpusRelation } from "../corpusDocument.js";
import { chainsTouch } from "./chainsTouch.js";
import { misfit, type Scheme } from "./scheme.js";

/** The binary relations that state each property. CEO has no counterpart, and is not scored. */
const COUNTERPARTS: Readonly<Record<string, readonly string[]>> = {
  SPOUSE: ["spouse"],
  CHILD_OF: ["parent"],
  DATE_OF_BIRTH: ["born_on"],
  DATE_OF_DEATH: ["died_on"],
  PLACE_OF_BIRTH: ["born_in"],
  PLACE_OF_RESIDENCE: ["lives_in"],
  NATIONALITY: ["citizen_of"],
  EDUCATED_AT: ["educated_at"],
  HEADQUARTERS: ["based_in"],
  FOUNDED_BY: ["founder"],
  DATE_FOUNDED: ["founded_on"],
  SUBSIDIARY_OF: ["owned_by"],
  EMPLOYEE_OR_MEMBER_OF: ["employer", "leader_of", "member_of"],
  POLITICAL_AFFILIATION: ["member_of"],
};

/** KnowledgeNet labels pairs of mentions, and each sentence only for the properties that were checked there. */
export const knowledgenet: Scheme = {
  count(tally, pair) {
    const { gold, predicted } = pair;
    const { checked } = gold;
    if (!checked) throw misfit(gold, "knowledgenet", '"checked", the list of properties that were looked for');
    const made = new Map<string, CorpusRelation>();
    for (const [type, counterparts] of Object.entries(COUNTERPARTS).filter(([name]) => checked.includes(name))) {
      for (const { head, tail } of predicted.relations.filter((relation) => counterparts.includes(relation.type))) {
        made.set(JSON.stringify([type, head, tail]), { type, head, tail });
      }
    }
    const wanted = gold.relations.filter(({ type }) => Object.hasOwn(COUNTERPARTS, type));
    const touches = chainsTouch(pair);
    const hits = [...made.values()].map(({ type, head, tail }) =>
      wanted.filter(
        (one) =>
          one.type === type &&
          ((touches(head, one.head) && touches(tail, one.tail)) ||
            (type === "SPOUSE" && touches(tail, one.head) && touches(head, one.tail))),
      ),
    );
    tally.add("relations", [
      hits.filter(({ length }) => length > 0).length,
      made.size,
      new Set(hits.flat()).size,
      wanted.length,
    ]);
  },
};
