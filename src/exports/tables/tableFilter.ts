import {
  coerceInputValue,
  getNullableType,
  GraphQLBoolean,
  GraphQLFloat,
  type GraphQLInputField,
  type GraphQLInputObjectType,
  GraphQLInt,
  isListType,
} from "graphql";
import { toDocumentFilter, toFilter } from "../../graphql/inputs/toFilter.js";
import { schema } from "../../graphql/schema.js";
import type { Ontology } from "../../ontology/ontology.js";
import type { Filter } from "../../store/filter.js";
import type { Table } from "../../store/flat/table.js";
import { UserError } from "../../text/userError.js";
import { unknownName } from "../../text/unknownName.js";

const ARGUMENTS_EXAMPLE = '[{"role":"buyer","name":"Halvorsen"}]';

/** The fields of the GraphQL filter for a table's records. */
export function filterFields({ kind, types }: Table): GraphQLInputField[] {
  const filter = schema.getType(`${kind[0]!.toUpperCase()}${kind.slice(1)}Filter`) as GraphQLInputObjectType;
  return Object.values(filter.getFields()).filter(({ name }) => name !== "type" || types?.length !== 1);
}

/** Reads those fields from query parameters, and checks them as GraphQL does. */
export function tableFilter(
  table: Table,
  parameters: URLSearchParams,
  modelVersion: string,
  ontology: Ontology,
): Filter {
  const fields = filterFields(table);
  const input: Record<string, unknown> = {};
  for (const [name, text] of parameters) {
    const field = fields.find((field) => field.name === name);
    if (!field) {
      const names = fields.map(({ name }) => name);
      throw invalid(name, `${unknownName("parameter", name, names)} ${table.name} takes ${names.join(", ")}.`);
    }
    if (name in input) throw invalid(name, `${name} is given twice.`);
    if (text === "") throw invalid(name, `${name} has no value.`);
    input[name] = coerceInputValue(parsed(field, text), field.type, (_, __, { message }) => {
      throw invalid(name, `${name} is not valid: ${message}`);
    });
  }

  if (table.kind === "document") return toDocumentFilter(input, modelVersion);
  const { types } = table;
  const filter = toFilter(table.kind, types?.length === 1 ? { ...input, type: types[0] } : input, ontology);
  if (types && filter.type !== undefined && !types.includes(filter.type)) {
    throw invalid("type", `${table.name} has no facts of the type ${filter.type}.`);
  }
  return filter;
}

/** Text that is not of the field's type is left as it is, for GraphQL to refuse. */
function parsed({ name, type }: GraphQLInputField, text: string): unknown {
  const wanted = getNullableType(type);
  if (wanted === GraphQLBoolean) return /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : text;
  if (wanted === GraphQLInt || wanted === GraphQLFloat)
    return /^-?(\d+(\.\d*)?|\.\d+)$/.test(text) ? Number(text) : text;
  if (!isListType(wanted)) return text;
  try {
    return JSON.parse(text);
  } catch {
    throw invalid(name, `${name} must be JSON, such as ${ARGUMENTS_EXAMPLE}.`);
  }
}

function invalid(name: string, message: string): UserError {
  return new UserError("INVALID_FILTER", message, name);
}
