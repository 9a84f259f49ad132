import type { Relation, Status } from "../../extraction/documentGraph.js";
import type { EntityType } from "../../ontology/entityTypes.js";
import type { RelationType } from "../../ontology/relationType.js";
import { parseId, partKey } from "../../store/ids.js";
import { oneLine } from "../../text/oneLine.js";
import type { Drafts } from "../linking/drafts.js";
import { type StoredGraph, storedGraphs } from "../storedGraphs.js";
import { ChainFinder, typeFits } from "./chainFinder.js";
import { correctionsOf } from "./desk.js";
import type { ChainName, Edit, Snapshot } from "./edit.js";
import { MAX_NAME_LENGTH } from "./entityEdits.js";
import { invalid, mustFind } from "../refusals.js";
import { sentenceDigest, snapshotOf } from "./snapshots.js";
import { statingSentence } from "./withArguments.js";

export const MAX_ARGUMENTS = 50;

/** A chain of the document, or words of its text. */
export interface FillerInput {
  readonly chainId?: string | null | undefined;
  readonly text?: string | null | undefined;
  /** Needed only for words that the model did not find, in a role that takes several types. */
  readonly type?: EntityType | null | undefined;
}

export interface RelationInput {
  readonly documentId: string;
  readonly type: string;
  readonly status?: Status | null | undefined;
  readonly ended?: boolean | null | undefined;
  readonly arguments: readonly (FillerInput & { readonly role: string })[];
  /** The indexes of the sentences that state it. */
  readonly evidence?: readonly number[] | null | undefined;
  /** The id of a relation that goes as this one comes. */
  readonly replaces?: string | null | undefined;
}

export async function verdictEdit(
  drafts: Drafts,
  id: string,
  action: "ACCEPT_RELATION" | "REJECT_RELATION",
): Promise<Edit> {
  return { action, ...(await target(drafts, id)).seen };
}

export async function statusEdit(drafts: Drafts, id: string, status: Status, ended: boolean | null): Promise<Edit> {
  checkEnded(status, ended);
  return { action: "SET_RELATION_STATUS", ...(await target(drafts, id)).seen, status, ended };
}

export async function argumentEdit(
  drafts: Drafts,
  id: string,
  role: string,
  given: readonly FillerInput[],
): Promise<Edit> {
  const { seen, stored, current } = await target(drafts, id);
  const kept = current.arguments.filter((one) => one.role !== role);
  const type = await typeOf(drafts, { type: current.type, arguments: [...kept, { role }] });
  checkRoles(type, [...kept, ...given.map(() => ({ role }))], "to", role);
  const finder = new ChainFinder(stored.corrected, stored.document.date);
  const near = stored.corrected.sentences[current.evidence[0] ?? 0]?.start ?? 0;
  const fillers = given.map((filler) => chainName(stored, finder, type, { ...filler, role }, near, "to"));
  const others = kept.map((one) => ({ ...finder.nameOf(finder.chain(one.chain)!), role: one.role }));
  checkDistinct(type, [...others, ...fillers.map((filler) => ({ ...filler, role }))], "to");
  return { action: "SET_RELATION_ARGUMENT", ...seen, role, fillers };
}

export async function addEdit(drafts: Drafts, input: RelationInput): Promise<Edit> {
  const stored = await storedGraph(drafts, input.documentId, "documentId");
  const { sentences } = stored.corrected;
  const [type, status, evidence] = [
    await typeOf(drafts, input),
    input.status ?? "ASSERTED",
    [...new Set(input.evidence)],
  ];
  checkEnded(status, input.ended);
  checkRoles(type, input.arguments, "arguments");
  if (evidence.some((index) => !sentences[index]))
    throw invalid("evidence", `The document's sentences have the indexes 0 to ${sentences.length - 1}.`);

  const finder = new ChainFinder(stored.corrected, stored.document.date);
  const near = sentences[evidence[0] ?? 0]?.start ?? 0;
  const all = input.arguments.map((one) => ({
    ...chainName(stored, finder, type, one, near, "arguments"),
    role: one.role,
  }));
  checkDistinct(type, all, "arguments");
  if (evidence.length === 0)
    evidence.push(
      statingSentence(
        [],
        all.map((one) => ({ role: one.role, chain: finder.findOrAdd(one)! })),
        finder,
      ),
    );
  const digests = evidence.sort((a, b) => a - b).map((index) => sentenceDigest(sentences[index]!));
  const relation = {
    type: type.name,
    status,
    ended: input.ended ?? false,
    arguments: all,
    evidence: digests,
    added: true,
  };
  const edit = { action: "ADD_RELATION", documentId: input.documentId, relation } as const;
  if (input.replaces == null) return edit;
  if (parseId(input.replaces)?.documentId !== input.documentId)
    throw invalid("replaces", "The relation to replace is no relation of this document.");
  return { ...edit, replaces: (await target(drafts, input.replaces, "replaces")).seen.relation };
}

async function storedGraph({ reader }: Drafts, documentId: string, field: string): Promise<StoredGraph> {
  const [stored] = await storedGraphs(reader, [await mustFind(reader, "document", documentId, field)]);
  if (!stored)
    throw invalid(field, "The document has not been read yet. Ask for its relations, or call reextractDocument.");
  return stored;
}

/** An edit names its relation as the model or `addRelation` gave it, so that it does not depend on other edits. */
async function target(
  drafts: Drafts,
  id: string,
  field = "id",
): Promise<{ seen: { documentId: string; relation: Snapshot }; stored: StoredGraph; current: Relation }> {
  const { documentId } = await mustFind(drafts.reader, "relation", id, field);
  const stored = await storedGraph(drafts, documentId, field);
  const isIt = ({ key }: Relation): boolean => key === partKey(id);
  const [own, current] = [stored.graph.relations.find(isIt), stored.corrected.relations.find(isIt)!];
  if (own) {
    const relation = snapshotOf(own, stored.graph, new ChainFinder(stored.graph, stored.document.date));
    return { seen: { documentId, relation }, stored, current };
  }
  const [corrections = []] = await correctionsOf(drafts, [documentId]);
  const { edit } = corrections.find((correction) => stored.ledger?.corrections[correction.id] === current.key)!;
  return { seen: { documentId, relation: (edit as { relation: Snapshot }).relation }, stored, current };
}

async function typeOf(drafts: Drafts, relation: Pick<RelationInput, "type" | "arguments">): Promise<RelationType> {
  const type = (await drafts.ontology()).relationTypeOf(relation);
  if (type) return type;
  throw invalid(
    "type",
    `Unknown relation type ${JSON.stringify(relation.type.slice(0, 60))}. \`ontology { relationTypes }\` lists them all.`,
  );
}

function checkEnded(status: Status, ended: boolean | null | undefined): void {
  if (ended && status !== "ASSERTED") throw invalid("ended", "Only an ASSERTED relation can have ended.");
}

function checkRoles(type: RelationType, all: readonly { role: string }[], field: string, changed?: string): void {
  if (all.length > MAX_ARGUMENTS) throw invalid(field, `A relation takes at most ${MAX_ARGUMENTS} arguments.`);
  const names = type.roles.map(({ name }) => name);
  const unknown = [...all.map(({ role }) => role), ...(changed === undefined ? [] : [changed])].find(
    (role) => !names.includes(role),
  );
  if (unknown !== undefined) {
    throw invalid(
      "role",
      `${type.name} has no role ${JSON.stringify(unknown.slice(0, 60))}. Its roles are ${names.join(", ")}.`,
    );
  }
  if (type.anyRequired && !all.some(({ role }) => type.required.includes(role))) {
    throw invalid(field, `${type.name} needs one of the roles ${type.required.join(", ")}.`);
  }
  for (const { name, many } of type.roles) {
    const count = all.filter(({ role }) => role === name).length;
    const least = type.anyRequired ? 0 : type.required.filter((role) => role === name).length;
    const most = many ? Infinity : Math.max(least, 1);
    if (count < least)
      throw invalid(field, `${type.name} needs ${least} in the role ${name}, and would have ${count}.`);
    if (count > most) throw invalid(field, `${type.name} takes ${most} in the role ${name}, and would have ${count}.`);
  }
}

function checkDistinct(type: RelationType, all: readonly (ChainName & { role: string })[], field: string): void {
  const places = all.map(({ role, start, name }) => `${type.required.includes(role) ? "" : role} ${start} ${name}`);
  const twice = all.find((_, k) => places.indexOf(places[k]!) < k);
  if (twice) throw invalid(field, `${twice.name} would be in this ${type.name} twice.`);
}

function chainName(
  { document }: StoredGraph,
  finder: ChainFinder,
  relationType: RelationType,
  { role, chainId, text, type }: FillerInput & { role: string },
  near: number,
  field: string,
): ChainName {
  const { types } = relationType.roles.find(({ name }) => name === role)!;
  if ((chainId == null) === (text == null)) throw invalid(field, `Give the ${role} either a chainId or a text.`);
  if (chainId != null) {
    const own = parseId(chainId)?.kind === "entityChain" && parseId(chainId)?.documentId === document.id;
    const chain = own ? finder.chain(partKey(chainId)) : undefined;
    if (!chain) throw invalid(field, `The chainId of the ${role} is no chain of this document.`);
    if (!typeFits(chain.type, types))
      throw invalid(field, `${chain.name} is of the type ${chain.type}, and the ${role} takes ${types.join(", ")}.`);
    return finder.nameOf(chain);
  }
  if (text!.length > MAX_NAME_LENGTH)
    throw invalid(field, `The text of the ${role} may have ${MAX_NAME_LENGTH} characters.`);
  if (type && !types.includes(type)) throw invalid(field, `The ${role} takes ${types.join(", ")}, and not ${type}.`);
  const known = finder.find(text!, type ? [type] : types, near);
  if (known) return finder.nameOf(known);
  const span = finder.locate(text!, near);
  if (!span)
    throw invalid(
      field,
      `The document does not have the words ${JSON.stringify(text)}. An argument must stand in its text.`,
    );
  if (!type && types.length > 1)
    throw invalid(field, `The model did not find ${JSON.stringify(text)}. Give its type: one of ${types.join(", ")}.`);
  return { name: oneLine(span.text), type: type ?? types[0]!, start: span.start };
}
