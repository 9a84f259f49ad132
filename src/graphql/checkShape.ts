import {
  type DocumentNode,
  type FragmentDefinitionNode,
  GraphQLError,
  isExecutableDefinitionNode,
  Kind,
  parse,
  type SelectionSetNode,
} from "graphql";
import { UserError } from "../text/userError.js";
import { MAX_DEPTH, MAX_FRAGMENTS, MAX_REPEATS, MAX_SELECTIONS, MAX_TOKENS } from "./limits.js";

/** Of fields and fragments together. */
const MAX_NESTING = 100;

/** The fields that fill one place in the answer. */
interface Place {
  repeats: number;
  readonly within: Map<string, Place>;
}

/**
 * Refuses a query that would take long to validate, so it has to come before validation and cannot rely on it.
 * Any other fault in the query is left for the parser and the validator to name.
 */
export function checkShape(query: string): void {
  const document = parseWithinLimit(query);
  if (!document) return;
  const fragments = fragmentsOf(document);
  const spread = new Set<string>();
  let selections = 0;

  function walk(set: SelectionSetNode, place: Place, levelsLeft: number, open: readonly (string | null)[]): void {
    if (levelsLeft < 0) throw tooLarge(`The query has more than ${MAX_DEPTH} levels of fields.`, "QUERY_TOO_DEEP");
    if (open.length > MAX_NESTING) throw nestedTooDeeply();
    for (const selection of set.selections) {
      if (++selections > MAX_SELECTIONS) {
        throw tooLarge(`With its fragments written out, the query has more than ${MAX_SELECTIONS} fields. Split it.`);
      }
      if (selection.kind === Kind.INLINE_FRAGMENT) {
        walk(selection.selectionSet, place, levelsLeft, [...open, null]);
      } else if (selection.kind === Kind.FRAGMENT_SPREAD) {
        const name = selection.name.value;
        if (spread.add(name).size > MAX_FRAGMENTS)
          throw tooLarge(`The query has more than ${MAX_FRAGMENTS} fragments.`);
        const fragment = fragments.get(name);
        if (fragment && !open.includes(name)) walk(fragment.selectionSet, place, levelsLeft, [...open, name]);
      } else {
        const name = (selection.alias ?? selection.name).value;
        const own = place.within.get(name) ?? newPlace();
        place.within.set(name, own);
        if (++own.repeats > MAX_REPEATS) {
          throw tooLarge(`The query asks for one field more than ${MAX_REPEATS} times in one place.`);
        }
        // The standard introspection query is deeper, and graphql has a rule of its own for that.
        const below = levelsLeft === MAX_DEPTH && selection.name.value.startsWith("__") ? Infinity : levelsLeft - 1;
        if (selection.selectionSet) walk(selection.selectionSet, own, below, [...open, null]);
      }
    }
  }

  for (const definition of document.definitions.filter(isExecutableDefinitionNode)) {
    const levels = definition.kind === Kind.OPERATION_DEFINITION ? MAX_DEPTH : Infinity;
    walk(definition.selectionSet, newPlace(), levels, []);
  }
}

export function fragmentsOf({ definitions }: DocumentNode): Map<string, FragmentDefinitionNode> {
  return new Map(definitions.flatMap((one) => (one.kind === Kind.FRAGMENT_DEFINITION ? [[one.name.value, one]] : [])));
}

function parseWithinLimit(query: string): DocumentNode | null {
  try {
    return parse(query, { maxTokens: MAX_TOKENS, noLocation: true });
  } catch (error) {
    // The parser ran out of stack.
    if (!(error instanceof GraphQLError)) throw nestedTooDeeply();
    if (!error.message.includes(`${MAX_TOKENS} tokens`)) return null;
    throw tooLarge(`The query has more than ${MAX_TOKENS} tokens. Pass long lists as variables.`);
  }
}

function newPlace(): Place {
  return { repeats: 0, within: new Map() };
}

function nestedTooDeeply(): UserError {
  return tooLarge("The query's fields, fragments or values are nested too deeply.", "QUERY_TOO_DEEP");
}

function tooLarge(message: string, code = "QUERY_TOO_LARGE"): UserError {
  return new UserError(code, message);
}
