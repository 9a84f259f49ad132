import type { Ontology } from "../../ontology/ontology.js";
import { UserError } from "../../text/userError.js";
import type { Pair } from "../corpus/pairUp.js";
import type { CorpusDocument } from "../corpusDocument.js";
import type { Mistake } from "../errors/mistake.js";
import type { Tally } from "../tally.js";

export interface CountOptions {
  /** Whether chains of one mention count in coreference scores. By default they are dropped from both sides. */
  readonly singletons?: boolean;
  /** False skips the n-ary scores, which take most of the time. */
  readonly nary?: boolean;
  /** The types and rules by which labels make n-ary relations; by default the built-in ones. */
  readonly ontology?: Ontology;
}

/** How predictions in the model's ontology are held against one way of labelling. */
export interface Scheme {
  count(tally: Tally, pair: Pair, options: CountOptions): void;
  /** Only where the labels are whole enough to tell what went wrong. */
  readonly mistakes?: (pair: Pair, ontology?: Ontology) => Mistake[];
  /** Whether the model must read the Wikidata properties. */
  readonly wikidata?: boolean;
}

export function misfit({ id }: CorpusDocument, scheme: string, need: string): UserError {
  return new UserError(
    "WRONG_SCHEME",
    `The gold document ${JSON.stringify(id)} does not fit --scheme ${scheme}, which needs ${need}.`,
  );
}
