import type { DocumentGraph, EntityChain, Mention, Relation, Sentence } from "../../../extraction/documentGraph.js";
import { OCCUPATIONS } from "../../../ontology/occupations.js";
import { digest } from "../../../store/ids.js";
import { addTo, groupBy } from "../../../text/groupBy.js";
import type { Trait } from "../profile.js";
import { wordsBefore } from "./aliases.js";
import { foldName } from "./foldName.js";
import { type Name, parseName } from "./parseName.js";
import { REGIONS } from "./places.js";

const LEAST_CONFIDENCE = 0.5;
/** A year alone can part two people, and is often a relative's. */
const LEAST_FOR_A_YEAR = 0.7;
const MOST_TIES = 3;
const LONGEST_ADDRESS = 30;
const AFFILIATIONS = ["employment", "member_of", "founding", "ownership"];
const GENDERS: Readonly<Record<string, string>> = { he: "m", him: "m", his: "m", she: "f", her: "f" };
const GENDERED_TITLE = /\b(?:(Mr)|Mrs|Ms|Miss)\.?\s+$/;
const LONGEST_TITLE = 8;

/** Reads what a document says of the bearers of its names, as far as that can tell namesakes apart. */
export class TraitReader {
  private readonly relations = new Map<string, Relation[]>();
  private readonly names: ReadonlyMap<string, Name | null>;
  private readonly countries = new Set<string>();
  private readonly mentions: ReadonlyMap<string, readonly Mention[]>;
  private readonly prominent: readonly string[];
  private readonly sentences: readonly Sentence[];
  private readonly bySentence: ReadonlyMap<number, readonly Mention[]>;

  constructor(graph: DocumentGraph) {
    this.sentences = graph.sentences;
    this.bySentence = groupBy(graph.mentions, ({ sentence }) => sentence);
    const sure = graph.relations
      .filter(({ status, confidence }) => status !== "DENIED" && confidence >= LEAST_CONFIDENCE)
      .sort((a, b) => b.confidence - a.confidence);
    for (const relation of sure) for (const { chain } of relation.arguments) addTo(this.relations, chain, relation);
    this.names = new Map(
      graph.entityChains.map(({ key, name, type, named }) => [key, named ? parseName(name, type) : null]),
    );
    this.mentions = groupBy(graph.mentions, ({ chain }) => chain);
    this.prominent = graph.entityChains
      .toSorted((a, b) => b.mentions.length - a.mentions.length)
      .flatMap(({ key }) => this.names.get(key) ?? [])
      .flatMap(({ key, place }) => (place ? [] : key))
      .slice(0, 10);
    for (const name of this.names.values()) {
      const country = name && countryOf(name);
      if (country && !isAmbiguous(name)) this.countries.add(country);
    }
  }

  traitsOf(chain: EntityChain, name: Name): Trait[] {
    if (name.nameClass === "person") return this.ofPerson(chain);
    if (name.nameClass === "place") return this.ofPlace(chain, name);
    if (name.nameClass !== "institution" || name.traits.length > 0) return [];
    const homes = [...this.others(chain, "location", "located"), ...this.others(chain, "part_of", "part")];
    const country = homes.map(countryOf).find(Boolean) ?? (this.countries.size === 1 ? [...this.countries][0] : null);
    return country ? [["country", country]] : [];
  }

  /** The keys of the organisations to which a person belongs, the surest first. */
  affiliationsOf(chain: EntityChain): string[] {
    const others = AFFILIATIONS.flatMap((type) => this.others(chain, type));
    return [...new Set(others.filter(({ nameClass }) => nameClass === "organization").map(({ key }) => key))].slice(
      0,
      MOST_TIES,
    );
  }

  /** The document's most mentioned names besides this one, countries aside. */
  settingOf(name: Name, size: number): string[] {
    return [...new Set(this.prominent.filter((key) => key !== name.key))]
      .slice(0, size)
      .map((key) => bucketOf(key, 1024));
  }

  private ofPerson(chain: EntityChain): Trait[] {
    const mentions = this.mentions.get(chain.key) ?? [];
    const traits = this.affiliationsOf(chain)
      .slice(0, 1)
      .map((key): Trait => ["affiliation", bucketOf(key, 128)]);
    for (const country of this.others(chain, "citizen_of").map(countryOf))
      if (country) traits.push(["country", country]);
    for (const { type, date, confidence, arguments: all } of this.relations.get(chain.key) ?? []) {
      const year = date?.earliest.slice(0, 4);
      if (
        year &&
        confidence >= LEAST_FOR_A_YEAR &&
        date?.latest.startsWith(year) &&
        (type === "birth" || type === "death")
      )
        traits.push([type, year]);
      for (const { name } of all.filter(({ role }) => role === "position")) {
        const walk = foldName(name)
          .map((word) => OCCUPATIONS.get(word))
          .findLast(Boolean);
        if (walk) traits.push(["walk", walk]);
      }
    }
    const genders = new Set(mentions.flatMap((mention) => this.genderOf(mention) ?? []));
    if (genders.size === 1) traits.push(["gender", [...genders][0]!]);
    return traits;
  }

  /** From a pronoun, or from a title in or before a name. */
  private genderOf({ text, form, start, sentence }: Mention): string | undefined {
    if (Object.hasOwn(GENDERS, text.toLowerCase())) return GENDERS[text.toLowerCase()];
    if (form !== "NAME") return undefined;
    const before = wordsBefore(start, this.sentences[sentence]!, LONGEST_TITLE);
    const title = GENDERED_TITLE.exec(before) ?? GENDERED_TITLE.exec(/^\S+\s/.exec(text)?.[0] ?? "");
    return title ? (title[1] ? "m" : "f") : undefined;
  }

  private ofPlace(chain: EntityChain, name: Name): Trait[] {
    const within = this.addressOf(chain);
    const region = within.map(({ words }) => words.join("")).find((key) => REGIONS.has(key));
    if (isAmbiguous(name)) {
      const country = REGIONS.get(name.place!.key)!;
      const isRegion = this.countries.has(country) && this.countries.size === 1;
      return [
        ["country", isRegion || within.some((other) => countryOf(other) === country) ? country : name.place!.key],
      ];
    }
    // A country lies in no other, but a town may bear its name.
    if (name.place)
      return region && REGIONS.get(region) === "unitedstates" ? [["region", region]] : [["region", "none"]];
    if (REGIONS.has(name.words.join(""))) return [];
    const country = within
      .filter(({ place }) => !place?.former)
      .map(countryOf)
      .find(Boolean);
    return [...(region ? [["region", region] as const] : []), ...(country ? [["country", country] as const] : [])];
  }

  /** The places in which it lies, where the text has them right after its name. From afar, the model is too often wrong. */
  private addressOf({ key }: EntityChain): Name[] {
    const following = new Set(
      (this.mentions.get(key) ?? []).flatMap(({ end, sentence }) =>
        this.bySentence
          .get(sentence)!
          .filter(({ start }) => start >= end && start - end <= LONGEST_ADDRESS)
          .map(({ chain }) => chain),
      ),
    );
    return (this.relations.get(key) ?? [])
      .filter(({ type, arguments: [located] }) => type === "location" && located?.chain === key)
      .flatMap(({ arguments: [, place] }) =>
        place && following.has(place.chain) ? (this.names.get(place.chain) ?? []) : [],
      );
  }

  /** The named chains in relations of a type with this one, which must have `role` if that is given. */
  private others({ key }: EntityChain, type: string, role?: string): Name[] {
    return (this.relations.get(key) ?? [])
      .filter(
        (relation) =>
          relation.type === type &&
          relation.arguments.some((one) => one.chain === key && one.role === (role ?? one.role)),
      )
      .flatMap((relation) => relation.arguments.filter(({ chain }) => chain !== key))
      .flatMap(({ chain }) => this.names.get(chain) ?? []);
  }
}

/** One of a fixed number of values, so that what is kept about a much-used name does not grow with the store. */
function bucketOf(key: string, buckets: number): string {
  return String(parseInt(digest(key).slice(0, 6), 16) % buckets);
}

function countryOf(name: Name): string | null {
  return name.nameClass !== "place" ? null : (name.place?.country ?? REGIONS.get(name.words.join("")) ?? null);
}

/** Both a country and a state of another, as Georgia is. */
function isAmbiguous({ place }: Name): boolean {
  return place !== undefined && REGIONS.has(place.key) && REGIONS.get(place.key) !== place.country;
}
