export const SYMMETRIC_RELATIONS: ReadonlySet<string> = new Set(["spouse", "partner", "sibling", "relative"]);

/** From a plural to one of its members. It gives no relation: the members take the plural's place. */
export const INCLUDES = "includes";
