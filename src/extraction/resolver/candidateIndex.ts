import type { Profile } from "./profile.js";

const PER_KEY = 4;
const KEYS_EACH = 6;
const STEM = 4;

/** Finds earlier mentions that share a word, a stem, initials or a pronoun: a bounded number, however far back. */
export class CandidateIndex {
  private readonly byKey = new Map<string, Profile[]>();

  add(profile: Profile): void {
    for (const key of keysOf(profile)) {
      // One mention for each wording, so that repeats do not crowd out a namesake or a full name.
      const others = this.byKey.get(key)?.filter(({ phrase }) => phrase !== profile.phrase) ?? [];
      this.byKey.set(key, [profile, ...others.slice(0, PER_KEY - 1)]);
    }
  }

  /** Their places among the text's mentions, perhaps with repeats. */
  find(profile: Profile): number[] {
    return keysOf(profile).flatMap((key) => this.byKey.get(key)?.map(({ place }) => place) ?? []);
  }
}

function keysOf({ mention: { form }, pronoun, phrase, head, words }: Profile): string[] {
  if (form === "PRONOUN") return [`pronoun ${pronoun}`];
  const keys = [`phrase ${phrase}`, `head ${head}`];
  if (form !== "NAME") return keys;
  const initials = words.length > 1 ? [words.map((word) => word[0]).join("")] : [];
  return [...keys, ...[...initials, ...words].slice(0, KEYS_EACH).map((word) => word.slice(0, STEM))];
}
