import { storedForm } from "../../knowledge/acceptDocument.js";
import type { Entry } from "../../knowledge/archive.js";
import { correctionOf } from "../../knowledge/corrections/corrector.js";
import type { Correction } from "../../knowledge/corrections/edit.js";
import { parsePack, refuseFaults } from "../../ontology/packs/parsePack.js";
import { tableClashes } from "../../store/flat/tableClashes.js";
import type { StoredPack } from "../../store/storedPacks.js";
import { MAX_CHARACTERS } from "../../text/checkText.js";
import { checkGraph } from "./checkGraph.js";
import type { CorrectionLine, DocumentLine, TrailerLine } from "./format.js";

/** Throws where the line is not what a store would have held. */
export function toEntry(line: DocumentLine): Entry {
  // A character is at most two UTF-16 units.
  if (line.text.length > 2 * MAX_CHARACTERS) throw new Error("The text is longer than any that can be stored.");
  const entry = { ...storedForm(line), graph: line.graph && { ...line.graph, binaryRelations: [] } };
  if (entry.document.id !== line.id) throw new Error("The id is not that of this collection and externalId.");
  if (entry.document.contentHash !== line.contentHash)
    throw new Error("The text, date or wikidata flag has been changed: they do not match the contentHash.");
  if (entry.graph) checkGraph(entry, entry.graph);
  return entry;
}

export function toCorrection({ id, collection, edit, madeAt, note }: CorrectionLine): Correction {
  // Corrections are ordered by their time as text, so all must spell it alike.
  const correction = correctionOf(collection, edit, new Date(madeAt).toISOString(), note?.toWellFormed() ?? null);
  if (correction.id !== id) throw new Error("The id is not that of this collection and edit.");
  return correction;
}

export function toPacks({ packs = [] }: TrailerLine): StoredPack[] {
  return packs.map((pack, k) => {
    const definition = parsePack(pack.definition, `pack ${k + 1}`);
    refuseFaults(`pack ${k + 1}`, tableClashes(definition));
    return { ...pack, definition };
  });
}
