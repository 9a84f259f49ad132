import type { Ontology } from "../../ontology/ontology.js";
import { type Claim, holds } from "./claim.js";
import { day, type Description, isA, nameIn, type Property } from "./terms.js";

/** The SEM event, for an event group that took place. */
export function assertEvent(ontology: Ontology, claim: Claim): Description[] {
  if (!holds(claim)) return [];
  const { iri, record, fillers } = claim;
  const properties: Property[] = [isA("sem:Event"), ["sem:eventType", { name: nameIn("event", record.type) }]];
  for (const { role, value, date } of fillers) {
    if (role === "Time" && !date) continue;
    properties.push([nameIn("role", role), value]);
    if (role === "Place") properties.push(["sem:hasPlace", value]);
    else if (role === "Time") properties.push(["sem:hasTimeStamp", value]);
    else if (ontology.isParticipant(record.type, role) && !date) properties.push(["sem:hasActor", value]);
  }
  const dates = fillers.flatMap(({ role, date }) => (role === "Time" && date ? [date] : []));
  const days = dates.flatMap(({ earliest, latest }) => [earliest, latest]).sort();
  properties.push(["sem:hasEarliestBeginTimeStamp", day(days.at(0))], ["sem:hasLatestEndTimeStamp", day(days.at(-1))]);
  return [{ iri, properties }];
}
