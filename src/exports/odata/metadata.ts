import type { Table } from "../../store/flat/table.js";
import { EDM_TYPES, entityTypeOf, NAMESPACE } from "./edmNames.js";
import { COMPARISONS, FUNCTIONS } from "./expression.js";

const CORE = "Org.OData.Core.V1";
const CAPABILITIES = "Org.OData.Capabilities.V1";
const RESTRICTIONS = {
  Insert: "Insertable",
  Update: "Updatable",
  Delete: "Deletable",
  Expand: "Expandable",
  Search: "Searchable",
};

/**
 * The CSDL document. Its annotations tell a client what not to send, so that it does that work itself.
 * It has no `edmx:Reference` to their standard vocabularies: Apache Olingo downloads those, and fails offline.
 */
export function metadata(tables: readonly Table[]): string {
  const container = element("EntityContainer", { Name: "Tables" }, [
    ...tables.map(entitySet),
    element("Annotation", { Term: `${CAPABILITIES}.BatchSupported`, Bool: "false" }),
    strings(
      "SupportedFormats",
      ["minimal", "full", "none"].map((level) => `application/json;odata.metadata=${level}`),
    ),
    strings("FilterFunctions", [...COMPARISONS, "and", "or", "not", "in", ...FUNCTIONS.keys()]),
  ]);
  const schema = element("Schema", { xmlns: "http://docs.oasis-open.org/odata/ns/edm", Namespace: NAMESPACE }, [
    ...tables.filter(({ partOf }) => !partOf).map(entityType),
    container,
  ]);
  const root = element("edmx:Edmx", { "xmlns:edmx": "http://docs.oasis-open.org/odata/ns/edmx", Version: "4.0" }, [
    element("edmx:DataServices", {}, [schema]),
  ]);
  return `<?xml version="1.0" encoding="utf-8"?>\n${root}\n`;
}

function entityType(table: Table): string {
  return element("EntityType", { Name: entityTypeOf(table) }, [
    element("Key", {}, [element("PropertyRef", { Name: table.columns[0]!.name })]),
    ...table.columns.map(({ name, type }, at) =>
      element("Property", { Name: name, Type: `Edm.${EDM_TYPES[type]}`, ...(at === 0 && { Nullable: "false" }) }),
    ),
  ]);
}

function entitySet(table: Table): string {
  const listing = table.partOf ? { IncludeInServiceDocument: "false" } : {};
  return element("EntitySet", { Name: table.name, EntityType: `${NAMESPACE}.${entityTypeOf(table)}`, ...listing }, [
    element("Annotation", { Term: `${CORE}.Description`, String: table.description }),
    ...Object.entries(RESTRICTIONS).map(([term, Property]) =>
      element("Annotation", { Term: `${CAPABILITIES}.${term}Restrictions` }, [
        element("Record", {}, [element("PropertyValue", { Property, Bool: "false" })]),
      ]),
    ),
  ]);
}

function strings(term: string, values: readonly string[]): string {
  const items = values.map((value) => `<String>${escaped(value)}</String>`);
  return element("Annotation", { Term: `${CAPABILITIES}.${term}` }, [element("Collection", {}, items)]);
}

function element(
  name: string,
  attributes: Readonly<Record<string, string | undefined>>,
  children: string[] = [],
): string {
  const start = [name, ...Object.entries(attributes).map(([key, value = ""]) => `${key}="${escaped(value)}"`)].join(
    " ",
  );
  return children.length === 0 ? `<${start}/>` : `<${start}>\n${children.join("\n")}\n</${name}>`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
