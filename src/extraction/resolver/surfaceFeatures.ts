import { overlap } from "../../text/span.js";
import { bucket, feature, templates } from "./featureHash.js";
import type { Profile } from "./profile.js";
import { overlapOf, wordMatch } from "./wordMatch.js";

// prettier-ignore
const T = templates(
  "form", "type", "length", "head", "first", "last", "previous", "next", "doubt",
  "forms", "fineForms", "types", "pronounType", "genders", "numbers", "match", "typedMatch", "farMatch", "modifiers",
  "figures", "nested", "speakers", "sentences", "mentions", "adjacent", "heads", "itsHead", "itsFirst", "itsLast",
  "itsPrevious", "itsNext", "itsDoubt",
);

/** Two mentions this few characters apart may be in apposition. */
const ADJACENT = 6;

/** The features of a mention's starting a chain. */
export function newChainFeatures(own: Profile): number[] {
  const { form, fineForm } = own;
  return [
    feature(T.form, fineForm),
    feature(T.type, form, own.type),
    feature(T.length, form, bucket(own.words.length)),
    feature(T.doubt, form, doubtOf(own)),
    feature(T.head, own.head),
    feature(T.first, own.first),
    feature(T.last, own.last),
    feature(T.previous, form, own.previous),
    feature(T.next, form, own.next),
  ];
}

/**
 * The features of a pair, most of them joined with the two forms.
 * Those of a pair that the linker has `seen` are apart, since there they only correct its score.
 */
export function pairFeatures(own: Profile, other: Profile, seen: boolean): number[] {
  const forms = feature(T.forms, own.form, other.form, Number(seen));
  const fineForms = feature(T.fineForms, own.fineForm, other.fineForm, Number(seen));
  const match = wordMatch(own, other);
  const sentences = bucket(own.sentence - other.sentence);
  const sameType = Number(own.type === other.type);
  const features = [
    forms,
    fineForms,
    feature(T.types, forms, own.type, other.type),
    feature(T.genders, forms, own.gender, other.gender),
    feature(T.numbers, forms, own.number, other.number),
    feature(T.match, forms, match, sameType),
    feature(T.match, fineForms, match),
    feature(T.match, own.form, match),
    feature(T.typedMatch, forms, match, own.type),
    feature(T.farMatch, forms, match, sentences),
    feature(T.modifiers, forms, overlapOf(own.modifiers, other.modifiers), Number(own.head === other.head)),
    feature(T.figures, forms, overlapOf(own.figures, other.figures)),
    feature(T.nested, forms, Number(overlap(own.mention, other.mention))),
    feature(T.speakers, speechOf(own, other), own.pronoun, other.pronoun),
    feature(T.sentences, forms, sentences),
    feature(T.mentions, forms, bucket(own.place - other.place)),
    feature(T.itsDoubt, forms, doubtOf(other)),
    feature(T.heads, own.head, other.head),
    feature(T.itsHead, own.form, other.head),
    feature(T.itsFirst, own.form, other.first),
    feature(T.itsLast, own.form, other.last),
    feature(T.itsPrevious, own.form, other.previous),
    feature(T.itsNext, own.form, other.next),
  ];
  if (own.pronoun > 0) features.push(feature(T.pronounType, fineForms, other.type, other.number));
  const gap = own.mention.start - other.mention.end;
  if (gap >= 0 && gap <= ADJACENT) features.push(feature(T.adjacent, forms, other.next, sameType));
  return features;
}

function doubtOf({ mention }: Profile): number {
  return mention.confidence < 0.7 ? 2 : mention.confidence < 0.9 ? 1 : 0;
}

function speechOf({ quotation: ours, mention }: Profile, { quotation: theirs, mention: earlier }: Profile): number {
  if (!ours) return !theirs ? 0 : theirs.speaker === mention ? 1 : 2;
  if (!theirs) return ours.speaker === earlier ? 3 : 4;
  if (ours === theirs) return 5;
  if (!ours.speaker || !theirs.speaker) return 6;
  return ours.speaker.text.toLowerCase() === theirs.speaker.text.toLowerCase() ? 7 : 8;
}
