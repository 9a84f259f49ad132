import {
  AddRelationDocument,
  type FillerInput,
  SetArgumentDocument,
  SetStatusDocument,
  type Status,
} from "../api/operations.generated.js";
import { mutate } from "../api/request.js";
import type { Step } from "./corrections.js";
import type { Relation } from "./Queue.js";

export type Filler = FillerInput & { readonly role: string };

/** A relation as the user wants it. */
export interface Mended {
  readonly type: string;
  readonly status: Status;
  readonly ended: boolean;
  readonly fillers: readonly Filler[];
}

export function asItIs({ type, status, ended, arguments: all }: Relation): Mended {
  return { type, status, ended, fillers: all.map(({ role, chain }) => ({ role, chainId: chain.id })) };
}

/** The corrections that lead there. None where nothing differs. */
export function mendSteps(relation: Relation, mended: Mended, note: string | undefined): Step[] {
  const { id, document, evidence } = relation;
  const { type, status, ended, fillers } = mended;
  const before = asItIs(relation).fillers;
  const inRole = (all: readonly Filler[], name: string): FillerInput[] =>
    all.filter(({ role }) => role === name).map(({ chainId, text, type }) => ({ chainId, text, type }));
  const changed = [...new Set([...fillers, ...before].map(({ role }) => role))].filter(
    (role) => JSON.stringify(inRole(before, role)) !== JSON.stringify(inRole(fillers, role)),
  );

  // Two roles cannot change in turn: when buyer and seller swap, the half-way relation is refused.
  if (type !== relation.type || changed.length > 1) {
    const input = {
      documentId: document.id,
      type,
      status,
      ended,
      arguments: [...fillers],
      evidence: evidence.map(({ index }) => index),
      replaces: id,
    };
    return [() => mutate(AddRelationDocument, { input, note })];
  }
  const steps: Step[] = changed.map(
    (role) => () => mutate(SetArgumentDocument, { id, role, to: inRole(fillers, role), note }),
  );
  if (status !== relation.status || ended !== relation.ended)
    steps.push(() => mutate(SetStatusDocument, { id, status, ended, note }));
  return steps;
}
