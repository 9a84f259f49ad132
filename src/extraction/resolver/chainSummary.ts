import type { MentionForm } from "../documentGraph.js";
import { oppositeGender } from "./agreement.js";
import type { Profile } from "./profile.js";

const WORDINGS_KEPT = 6;

/** What a chain's mentions so far add up to, in bounded space. */
export class ChainSummary {
  size = 0;
  genders = 0;
  numbers = 0;
  lastSentence = 0;
  /** Its first few distinct names and values. */
  readonly wordings: Profile[] = [];
  private nounGenders = 0;

  add(profile: Profile): void {
    this.size++;
    this.genders |= profile.gender;
    if (profile.mention.form === "NOMINAL") this.nounGenders |= profile.gender;
    this.numbers |= profile.number;
    this.lastSentence = Math.max(this.lastSentence, profile.sentence);
    const isNew = isRigidForm(profile.mention.form) && !this.wordings.some(({ phrase }) => phrase === profile.phrase);
    if (isNew && this.wordings.length < WORDINGS_KEPT) this.wordings.push(profile);
  }

  /**
   * "She" is not "her brother". One side must be a noun: of two pronouns the earlier may be the misplaced one, and the
   * word before a name need not be its title.
   */
  hasOppositeGender({ gender, mention: { form } }: Profile): boolean {
    if (form === "NAME" || (this.genders & gender) !== 0) return false;
    return ((form === "NOMINAL" ? this.genders : this.nounGenders) & oppositeGender(gender)) !== 0;
  }
}

/** Names and values keep their meaning wherever they stand, so two unlike ones seldom corefer. */
export function isRigidForm(form: MentionForm): boolean {
  return form === "NAME" || form === "VALUE";
}
