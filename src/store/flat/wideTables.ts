import { ALL_ENTITY_TYPES, type EntityType, VALUE_TYPES } from "../../ontology/entityTypes.js";
import { dateRoleOf, type RelationType, type Role } from "../../ontology/relationType.js";
import { CORE_RELATION_TYPES } from "../../ontology/relationTypes.js";
import { WIKIDATA_PROPERTIES } from "../../ontology/wikidataProperties.js";
import { collection, dateColumns, fillerName, moneyColumns, recordKey, supportColumns, text, type } from "./columns.js";
import type { Column, Table } from "./table.js";
import { field, type Fillers, item, type Value } from "./value.js";

const LAST_COLUMNS = [...supportColumns("fact"), text("document_id", field("documentId", "source")), collection];

/** Reads from the best filler of a role that has a date, or a sum. */
const best =
  (role: string, having: "date" | "money") =>
  (path: string): Value => ({ op: "fillers", role, having, value: item(path) });

function nameColumns(name: string, fillers: Fillers, entities = true): Column[] {
  const names = text(name, { op: "fillers", ...fillers, value: fillerName });
  const ids: Value = { op: "fillers", ...fillers, value: item("entityId") };
  if (!entities) return [names];
  return [names, fillers.all ? text(`${name}_ids`, ids) : text(`${name}_id`, ids, "participant")];
}

function roleColumns(relation: RelationType, { name: role, types, many: all = false }: Role): Column[] {
  const { required, pack } = relation;
  const only = (type: EntityType): boolean => types.every((other) => other === type);
  if (only("TIME")) {
    const own = role === dateRoleOf(relation);
    return dateColumns(role.endsWith("date") ? role : `${role}_date`, best(role, "date"), own);
  }
  // A pack's relation may have several sums.
  const prefix = pack ? `${role}_` : "";
  const takesSums = types.includes("MONEY") && types !== ALL_ENTITY_TYPES;
  const money = takesSums ? moneyColumns(best(role, "money"), prefix) : [];
  if (only("MONEY")) return [...money, ...nameColumns(`${pack ? role : "amount"}_text`, { role, all }, false)];
  if (required.filter((name) => name === role).length === 2) {
    return [
      ...nameColumns(`${role}_1`, { role }),
      ...nameColumns(`${role}_2`, { role, skip: 1 }),
      ...(all ? nameColumns(`${role}_others`, { role, skip: 2, all }) : []),
    ];
  }
  const entities = types.some((type) => !VALUE_TYPES.includes(type));
  return [...nameColumns(role, { role, all }, entities), ...money];
}

export function wideTable(relation: RelationType): Table {
  return {
    name: relation.name,
    description: `${relation.description} One row for each fact.`.trim(),
    kind: "fact",
    types: [relation.name],
    columns: [recordKey("fact_id"), ...relation.roles.flatMap((role) => roleColumns(relation, role)), ...LAST_COLUMNS],
  };
}

const wikidata: Table = {
  name: "wikidata",
  description: "One row for each fact with a Wikidata property.",
  kind: "fact",
  types: Object.keys(WIKIDATA_PROPERTIES),
  columns: [
    recordKey("fact_id"),
    type("property"),
    text("property_label", { op: "label", value: field("type"), labels: WIKIDATA_PROPERTIES }),
    ...nameColumns("subject", { role: "subject" }),
    ...nameColumns("object", { role: "object" }),
    ...dateColumns("object_date", best("object", "date")),
    ...LAST_COLUMNS,
  ],
};

const propertyTables = Object.entries(WIKIDATA_PROPERTIES).map(([property, label]): Table => ({
  ...wikidata,
  name: `wikidata_${property.toLowerCase()}`,
  description: `Wikidata: ${label}. One row for each fact.`,
  types: [property],
  partOf: wikidata.name,
}));

/** A table for each type of relation, with its roles as columns. */
export const WIDE_TABLES: readonly Table[] = [...CORE_RELATION_TYPES.map(wideTable), wikidata, ...propertyTables];
