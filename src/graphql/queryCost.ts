import {
  type DocumentNode,
  type FieldNode,
  getArgumentValues,
  getNamedType,
  getNullableType,
  getVariableValues,
  type GraphQLField,
  GraphQLInt,
  type GraphQLNamedType,
  isListType,
  Kind,
  type OperationDefinitionNode,
  print,
  type SelectionSetNode,
} from "graphql";
import { UserError } from "../text/userError.js";
import { fragmentsOf } from "./checkShape.js";
import { DEFAULT_PAGE_SIZE, MAX_COST, MAX_GROUPS, MAX_PAGE_SIZE } from "./limits.js";
import { schema } from "./schema.js";

const SEARCH = 5000;
const HEAVY = 50_000;
const WEIGHTS: Readonly<Record<string, number>> = {
  "Query.extract": HEAVY,
  "Query.paths": HEAVY,
  "Query.neighbourhood": HEAVY,
  "Query.factCounts": HEAVY,
  "Query.eventCounts": HEAVY,
  "Document.text": 100,
  "Document.metadata": 100,
};
/** A page within a page is seldom full, and a plain list is short. `MAX_OBJECTS` stops a query for which that is wrong. */
const NESTED_PAGE = 10;
const PLAIN_LIST = 2;

/** How many objects a selection is asked of, and the size of the page that its lists are. */
interface Scope {
  readonly times: number;
  readonly page: number | undefined;
  readonly nested: boolean;
}

/** About how many fields the answer to a valid query holds, with more for those that search or run the model. */
export function queryCost(
  document: DocumentNode,
  operation: OperationDefinitionNode,
  given: Record<string, unknown> | null | undefined,
): number {
  // Only page sizes matter, and the other variables may be thousands of documents.
  const numbers = (operation.variableDefinitions ?? []).filter(({ type }) => /^Int!?$/.test(print(type)));
  const { coerced: variables } = getVariableValues(schema, numbers, given ?? {});
  const fragments = fragmentsOf(document);
  const root = schema.getRootType(operation.operation)!;

  function ofSelections({ selections }: SelectionSetNode, type: GraphQLNamedType, scope: Scope): number {
    return selections.reduce((sum, selection) => {
      if (selection.kind === Kind.FIELD) return sum + ofField(selection, type, scope);
      const { selectionSet, typeCondition } =
        selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments.get(selection.name.value)!;
      return sum + ofSelections(selectionSet, typeCondition ? schema.getType(typeCondition.name.value)! : type, scope);
    }, 0);
  }

  function ofField(node: FieldNode, parent: GraphQLNamedType, { times, page, nested }: Scope): number {
    const name = node.name.value;
    const field = "getFields" in parent ? (parent.getFields()[name] as GraphQLField<unknown, unknown>) : undefined;
    // Introspection, which may answer with the whole schema.
    if (!field) return times * (node.selectionSet ? SEARCH : 1);
    const size = pageSize(field, node);
    const searches = parent === root && (size !== undefined || root === schema.getMutationType());
    const own = times * (WEIGHTS[`${parent.name}.${name}`] ?? (searches ? SEARCH : size === undefined ? 1 : 10));
    if (!node.selectionSet) return own;

    const expected = size !== undefined && nested ? Math.min(size, NESTED_PAGE) : size;
    const length = expected ?? page;
    const scope = isListType(getNullableType(field.type))
      ? { times: times * (length ?? PLAIN_LIST), page: undefined, nested: nested || length !== undefined }
      : { times, page: expected, nested };
    return own + ofSelections(node.selectionSet, getNamedType(field.type), scope);
  }

  /** A size out of range gets its own error from the resolver. */
  function pageSize(field: GraphQLField<unknown, unknown>, node: FieldNode): number | undefined {
    const args = field.args.filter(({ name }) => name === "first");
    if (args.length === 0) return undefined;
    // As nullable, since a null for `Int!` is for execution to name.
    const nullable = args.map((arg) => ({ ...arg, type: GraphQLInt }));
    const { first } = getArgumentValues({ ...field, args: nullable }, node, variables);
    const size = (first ?? DEFAULT_PAGE_SIZE) as number;
    return size >= 0 && size <= (field.name.endsWith("Counts") ? MAX_GROUPS : MAX_PAGE_SIZE) ? size : 0;
  }

  // Execution names what is wrong with the variables, and resolves nothing.
  return variables ? ofSelections(operation.selectionSet, root, { times: 1, page: undefined, nested: false }) : 0;
}

export function checkCost(...query: Parameters<typeof queryCost>): void {
  const cost = queryCost(...query);
  if (cost <= MAX_COST) return;
  const message = `The query costs ${cost}, and the limit is ${MAX_COST}. Ask for smaller pages, fewer levels, or fewer things at once.`;
  throw new UserError("QUERY_TOO_COSTLY", message);
}
