import type { DocumentGraph, EntityChain, Mention } from "../../../extraction/documentGraph.js";
import type { EntityType } from "../../../ontology/entityTypes.js";
import { bestOf } from "../../../text/bestOf.js";
import { addTo, groupBy } from "../../../text/groupBy.js";

import { oneLine } from "../../../text/oneLine.js";
import { type Profile, writeTraits } from "../profile.js";
import {
  acronymIn,
  type Grounds,
  groundsFor,
  initialsOf,
  mayStandFor,
  renaming,
  statesAlias,
  type Vote,
} from "./aliases.js";
import { SETTING_SIZE } from "./electAlias.js";
import { TraitReader } from "./entityTraits.js";
import { type Name, parseName } from "./parseName.js";

const MOST_NAMES = 16;
const LEAST_INITIALS = 3;
const DIGRAPHS: Readonly<Record<string, string>> = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };

export interface ChainNote {
  readonly key: string;
  readonly type: EntityType;
  /** The name by which it is linked comes first. */
  readonly names: readonly string[];
  readonly mentions: number;
  readonly profile: Profile;
  readonly votes: readonly Vote[];
  /** The key that its acronym would have. */
  readonly initials?: string;
  /** For an acronym, or a name that may have one: the main other names of the document, as `bucketOf` gives them. */
  readonly setting?: readonly string[];
}

/** A note for each chain that has a proper name. `splits` gives the keys of those that a user has set apart. */
export function chainNotes(documentId: string, graph: DocumentGraph, splits: ReadonlyMap<string, string>): ChainNote[] {
  const reader = new TraitReader(graph);
  const mentionsOf = groupBy(graph.mentions, ({ chain }) => chain);
  const formerNames = formerNamesIn(graph);
  return graph.entityChains.flatMap((chain): ChainNote[] => {
    const mentions = mentionsOf.get(chain.key) ?? [];
    const names = chain.named ? namesOf(chain, mentions) : [];
    if (names.length === 0) return [];
    const { name } = chooseName(names);
    const aliases = names.map(({ name: alias }) => ({
      alias,
      grounds: groundsIn(graph, chain, mentions, alias, name),
    }));
    const agreeing = aliases.filter(
      ({ alias, grounds }) => grounds !== "other" || (alias.nameClass === "person" && alias === names[0]!.name),
    );
    const spellings = [name.place?.name ?? name.spelling, ...agreeing.map(({ alias }) => alias.spelling)];
    const note = { key: chain.key, type: chain.type, names: [...new Set(spellings)], mentions: mentions.length };
    const split = splits.get(chain.key);
    if (split) return [{ ...note, profile: { key: split, traits: "" }, votes: [] }];

    const ownTraits = agreeing.flatMap(({ alias }) => (alias.key === name.key ? alias.traits : []));
    const traits = [...ownTraits, ...reader.traitsOf(chain, name)];
    const affiliations = name.nameClass === "person" ? reader.affiliationsOf(chain) : [];
    const unplaced = name.bare && !(name.nameClass === "institution" && traits.length > 0);
    const key = unplaced ? `${name.key}@${affiliations[0] ?? documentId}` : name.key;
    const stated = [...(formerNames.get(chain.key) ?? []), ...withDigraphs(name, chain.type)];
    const all = [...aliases, ...stated.map((alias) => ({ alias, grounds: "stated" as const }))];
    const votes = unplaced ? [] : votesOf(name, all, affiliations, writeTraits(traits));
    return [{ ...note, profile: { key, traits: writeTraits(traits) }, votes, ...acronymNotes(name, reader) }];
  });
}

interface Use {
  readonly name: Name;
  readonly uses: number;
}

/** The chain's own name first. */
function namesOf(chain: EntityChain, mentions: readonly Mention[]): Use[] {
  const spell = ({ key, text }: Mention): string => oneLine(key === chain.namingMention ? chain.name : text);
  const spellings = new Map<string, number>([[oneLine(chain.name), 0]]);
  for (const mention of mentions)
    if (mention.form === "NAME") spellings.set(spell(mention), (spellings.get(spell(mention)) ?? 0) + 1);
  const names = [...spellings]
    .slice(0, MOST_NAMES)
    .map(([spelling, uses]) => ({ name: parseName(spelling, chain.type), uses }));
  return names[0]!.name ? names.filter((use): use is Use => use.name !== null) : [];
}

/** A person goes by the full name that the text uses most, which a birth name seldom is. */
function chooseName(names: readonly Use[]): Use {
  const own = names[0]!;
  if (own.name.nameClass !== "person") return own;
  const forms = names.filter(({ name }) => !name.bare && name.words.at(-1) === own.name.words.at(-1));
  return forms.length > 0 ? bestOf(forms, ({ name, uses }) => [uses, -name.words.length]) : own;
}

function groundsIn(
  graph: DocumentGraph,
  chain: EntityChain,
  mentions: readonly Mention[],
  alias: Name,
  name: Name,
): Grounds {
  if (alias.key === name.key) return "short";
  const keyOf = ({ text }: Mention): string | undefined => parseName(oneLine(text), chain.type)?.key;
  const stated = mentions.some((second, k) => {
    const first = mentions[k - 1];
    if (!first || !statesAlias(first, second, graph.sentences[first.sentence]!)) return false;
    return [keyOf(first), keyOf(second)].sort().join() === [alias.key, name.key].sort().join();
  });
  return stated ? "stated" : groundsFor(alias, name);
}

/** By the key of an organisation's chain, its former names that the model put in other chains. */
function formerNamesIn({ mentions, sentences }: DocumentGraph): Map<string, Name[]> {
  const names = new Map<string, Name[]>();
  const named = mentions.filter(({ form }) => form === "NAME");
  named.slice(1).forEach((second, k) => {
    const first = named[k]!;
    if (first.chain === second.chain || first.type !== "ORGANIZATION" || second.type !== first.type) return;
    const [old, current] = renaming(first, second, sentences[first.sentence]!) ?? [];
    const name = old && parseName(oneLine(old.text), old.type);
    if (name) addTo(names, current!.chain, name);
  });
  return names;
}

/** Müller is Mueller where a keyboard has no ü. */
function withDigraphs({ spelling }: Name, type: EntityType): Name[] {
  const plain = spelling.normalize().replace(/[äöüøå]/gi, (letter) => DIGRAPHS[letter.toLowerCase()] ?? letter);
  return plain === spelling ? [] : [parseName(plain, type) ?? []].flat();
}

function votesOf(
  name: Name,
  aliases: readonly { alias: Name; grounds: Grounds }[],
  affiliations: readonly string[],
  traits: string,
): Vote[] {
  // A vote without traits leads to the main bearer of a name, which this one may not be.
  if (name.place) return [];
  if (name.nameClass === "institution") {
    return aliases
      .filter(({ alias, grounds }) => grounds === "stated" && alias.nameClass === "organization" && acronymIn(alias))
      .map(({ alias }) => [alias.key, name.key, "stated", traits]);
  }
  const votes = aliases
    .filter(({ alias, grounds }) => mayStandFor(alias, name, grounds))
    .map(({ alias, grounds }): Vote => [alias.key, name.key, grounds]);
  if (name.nameClass === "person") {
    const surname =
      aliases.find(({ alias, grounds }) => alias.bare && grounds === "short")?.alias.key ??
      `person:${name.words.at(-1)}`;
    votes.push(...affiliations.map((key): Vote => [`${surname}@${key}`, name.key, "short"]));
  }
  return votes;
}

function acronymNotes(name: Name, reader: TraitReader): Pick<ChainNote, "initials" | "setting"> {
  if (name.nameClass !== "organization" || name.bare) return {};
  const letters = acronymIn(name) ?? initialsOf(name)[0] ?? "";
  if (letters.length < LEAST_INITIALS) return {};
  const setting = reader.settingOf(name, SETTING_SIZE);
  return acronymIn(name) ? { setting } : { setting, initials: `organization:${letters}` };
}
