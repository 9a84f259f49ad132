import type { DocumentGraph } from "../../extraction/documentGraph.js";
import { buildGraph } from "../../extraction/graph/buildGraph.js";
import { BUILT_IN } from "../../ontology/ontology.js";
import { type CorpusDocument, labels } from "../corpusDocument.js";
import { goldReading } from "./goldReading.js";

/** The graph that the product's rules make of a document's labels. */
export function goldGraph(document: CorpusDocument, ontology = BUILT_IN): Omit<DocumentGraph, "modelVersion"> {
  const { text, reading } = goldReading(document, ontology);
  return buildGraph(text, reading, document.date ?? null, ontology);
}

/** Whether a document labels all that the rules use, so that its graph lacks nothing. */
export function hasGoldGraph(document: CorpusDocument): boolean {
  return (
    labels(document, "mentions", "mentions.type", "mentions.form", "relations") &&
    labels(document, "triggers", "triggers.type", "triggers.event", "triggers.arguments")
  );
}
