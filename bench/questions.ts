const FACT = "type status confidence date { iso } arguments { role name }";
const counts = (field: string, by: string, shown: string, filter = ""): string =>
  `{ ${field}(groupBy: [${by}], filter: {collection: "default" ${filter}}) { groups { ${shown} count } } }`;

export interface Subject {
  readonly id: string;
  readonly otherId: string;
  readonly name: string;
  readonly alias: string;
}

/** The analysts' questions, each about an entity where it takes one. */
export const QUESTIONS: Record<string, (subject: Subject) => string> = {
  "entities by prefix": ({ name }) =>
    `{ entities(first: 20, filter: {prefix: ${JSON.stringify(name.slice(0, 4))}}) { nodes { id name type documentCount } } }`,
  "entities by alias": ({ alias }) =>
    `{ entities(first: 20, filter: {name: ${JSON.stringify(alias)}}) { nodes { id name aliases } } }`,
  "an entity's facts": ({ id }) => `{ entity(id: "${id}") { facts(first: 20) { totalCount nodes { ${FACT} } } } }`,
  "an entity's documents": ({ id }) =>
    `{ entity(id: "${id}") { documents(first: 20) { totalCount nodes { externalId date } } } }`,
  "an entity's timeline": ({ id }) => `{ entity(id: "${id}") { timeline(first: 20) { nodes { ${FACT} } } } }`,
  "neighbourhood, 1 step": ({ id }) =>
    `{ neighbourhood(entityId: "${id}") { neighbours { entity { name } facts { type } } } }`,
  "neighbourhood, 2 steps": ({ id }) =>
    `{ neighbourhood(entityId: "${id}", depth: 2) { neighbours { entity { name } facts { type } } } }`,
  "shortest paths": ({ id, otherId }) =>
    `{ paths(from: "${id}", to: "${otherId}") { entities { name } steps { facts { type } } } }`,
  "facts by type": () => counts("factCounts", "TYPE", "type"),
  "facts by participant": () => counts("factCounts", "PARTICIPANT", "participant { name }"),
  "facts by place": () => counts("factCounts", "PLACE", "place { name }"),
  "facts by day": () => counts("factCounts", "DAY", "day"),
  "facts by year": () => counts("factCounts", "YEAR", "year"),
  "asserted facts by participant": () =>
    counts("factCounts", "PARTICIPANT", "participant { name }", "status: ASSERTED"),
  "facts by type and year": () => counts("factCounts", "TYPE, YEAR", "type year"),
  "employments by participant": () => counts("factCounts", "PARTICIPANT", "participant { name }", 'type: "employment"'),
  "acquisitions by participant": () =>
    counts("factCounts", "PARTICIPANT", "participant { name }", 'type: "acquisition"'),
  "events by type": () => counts("eventCounts", "TYPE", "type"),
  "events by participant": () => counts("eventCounts", "PARTICIPANT", "participant { name }"),
  "events by month": () => counts("eventCounts", "MONTH", "month"),
  "attacks by place and year": () =>
    counts("eventCounts", "PLACE, YEAR", "place { name } year", 'type: "Conflict.Attack"'),
  "cross-sentence facts": () =>
    `{ facts(first: 20, filter: {crossSentence: true}) { totalCount nodes { ${FACT} sources(first: 1) { nodes { evidence { text } } } } } }`,
  "a page of changes": () => "{ changes(first: 100) { cursor nodes { operation kind nodeId } } }",
};
