import type * as graph from "../../extraction/documentGraph.js";
import type { Edit } from "../../knowledge/corrections/edit.js";
import type { Dimension } from "../../store/dimensions.js";
import type { Operation } from "../../store/feed.js";
import type { Order } from "../../store/sortKey.js";
import { describedEnum } from "./describedEnum.js";

export const ORDERS = {
  MOST_MENTIONED: "rankKey",
  MOST_REPORTED: "rankKey",
  DATE: "dateKey",
  ID: "sortKey",
} as const satisfies Record<string, Order>;
const BY_ID = "By id: the one order in which paging is not disturbed by writes.";

export const EntityOrder = describedEnum("EntityOrder", "How entities are listed.", {
  MOST_MENTIONED: "The most mentioned first.",
  ID: BY_ID,
});

export const PooledOrder = describedEnum("PooledOrder", "How facts and event groups are listed.", {
  MOST_REPORTED: "Those in the most documents first, and then the surest.",
  DATE: "By `date`, or else `firstReported`, the earliest first. Those with neither are left out.",
  ID: BY_ID,
});

export const CorrectionOrder = describedEnum("CorrectionOrder", "How corrections are listed.", {
  OLDEST_FIRST: "In the order in which they were made, and apply.",
  NEWEST_FIRST: "The latest first.",
});

export const CountDimension = describedEnum<Uppercase<Dimension>>(
  "CountDimension",
  "What to group by. What lacks it is not counted.",
  {
    TYPE: "The type.",
    STATUS: "The status.",
    PARTICIPANT: "Each entity among the arguments, but for the place.",
    PLACE: "Each entity in the role of the place.",
    DAY: "The day, where `date` gives one.",
    MONTH: "The month, where `date` lies within one.",
    YEAR: "The year, where `date` lies within one.",
  },
);

export const Review = describedEnum<graph.Review>("Review", "What a user did with a relation.", {
  ACCEPTED: "Confirmed as the model gave it.",
  CORRECTED: "Its type, its status or an argument was changed.",
  ADDED: "Added by a user.",
});

export const CorrectionAction = describedEnum<Edit["action"]>("CorrectionAction", "What a correction does.", {
  MERGE_ENTITIES: "Makes several entities one.",
  SPLIT_ENTITY: "Makes an entity of some chains of another.",
  SET_ENTITY_NAME: "Names an entity.",
  SET_ENTITY_EXTERNAL_ID: "Gives an entity an external id.",
  ACCEPT_RELATION: "Confirms a relation.",
  REJECT_RELATION: "Removes a relation.",
  ADD_RELATION: "Adds a relation, maybe in the place of another.",
  SET_RELATION_STATUS: "Changes a relation's status.",
  SET_RELATION_ARGUMENT: "Changes what fills one role of a relation.",
});

export const ChangeOperation = describedEnum<Operation>("ChangeOperation", "What happened to something.", {
  CREATED: "It came to be.",
  UPDATED: "It changed.",
  DELETED: "It is gone.",
});

export const ChangeKind = describedEnum("ChangeKind", "What a change is about.", {
  DOCUMENT: "A document, or anything in it: its chains, events and relations, and where they are linked.",
  ENTITY: "An entity.",
  FACT: "A fact.",
  EVENT_GROUP: "An event group.",
  CORRECTION: "A correction.",
});
