import { PairFinder } from "../../extraction/resolver/pairFinder.js";
import type { Embed } from "../../extraction/resolver/wordSpace.js";
import type { Corpus } from "./chainScores.js";
import type { Recording } from "./recordDocument.js";
import type { Example } from "./trainPerceptron.js";

/** Other corpora follow other rules, and are there to teach what short texts cannot. */
const FOREIGN_WEIGHT = 0.5;

export function examplesOf({ foreign, recordings }: Corpus, withLinker: boolean, embed: Embed | undefined): Example[] {
  return recordings.map((recording) => {
    const pairs = new PairFinder(recording.source, withLinker, embed);
    return {
      chunks: recording.chunks.map((chunk) => pairs.find(chunk)),
      entities: foreign ? foreignEntities(recording) : ownEntities(recording),
      weight: foreign ? FOREIGN_WEIGHT : 1,
    };
  });
}

/** Every mention is labelled, so one that the labels lack is a false one, best left alone. */
function ownEntities({ entities }: Recording): string[] {
  return entities.map((entity, place) => entity ?? `\0${place}`);
}

/** Other corpora put a job title in its holder's chain, and the ontology does not. */
function foreignEntities({ entities, mentions }: Recording): (string | undefined)[] {
  return entities.map((entity, place) => (mentions[place]!.type === "JOB" ? undefined : entity));
}
