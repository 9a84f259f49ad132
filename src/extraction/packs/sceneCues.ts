// What a pack's role head is told. A change here outdates every pack, so it needs a new pack format.
import { NEGLIGIBLE_LOGIT, type States } from "../../model/scores.js";
import { stringMatches } from "../../model/stringMatches.js";
import { ALL_ENTITY_TYPES } from "../../ontology/entityTypes.js";
import { MENTION_FORMS } from "../documentGraph.js";
import type { Item } from "../reading/item.js";
import type { PackPass } from "./packPass.js";
import type { Scene } from "./scenes.js";
import { meanStates, type TokenRun, wordInputs } from "./wordInputs.js";

export type SceneCues = Record<"trigger" | "mentions" | "placings" | "links" | "antecedents", States>;

const TOKEN_GAPS = [1, 2, 3, 5, 8, 13, 21];
const SENTENCE_GAPS = [1, 2, 4, 8];
const DEFINITE = /\b(?:the|this|that|these|those|its|their|his|her) $/i;
/** Brings a state to about the size of a word's vector. */
const STATE_GAIN = 3;

/** `trigger` and `mentions` hold word vectors; the others hold the linker's logits and where things stand. */
export function sceneCues(pass: PackPass, scene: Scene): SceneCues {
  const { trigger, mentions, antecedents, scores, rowOf } = scene;
  const { source, model } = pass;
  const row = rowOf(trigger);
  const sentenceGap = (item: Item): number =>
    source.sentenceOf(trigger.firstToken) - source.sentenceOf(item.firstToken);
  const { words, before, state, hidden } = vectorsIn(pass);

  const placing = (mention: Scene["mentions"][number]): number[] => {
    const [ahead, behind] = [trigger.firstToken - mention.lastToken, mention.firstToken - trigger.lastToken];
    const [low, high] = ahead > 0 ? [mention.end, trigger.start] : [trigger.end, mention.start];
    const nearer = mentions.filter(({ start, end, read }) => read && start >= low && end <= high);
    return [
      ...ALL_ENTITY_TYPES.map((type) => mention.type === type),
      ...MENTION_FORMS.map((_, form) => scores.form(rowOf(mention)) === form),
      ...TOKEN_GAPS.flatMap((gap) => [ahead >= gap, behind >= gap]),
      ...[-2, -1, 0, 1, 2].map((gap) => sentenceGap(mention) === gap),
      nearer.length === 0,
      nearer.some(({ type }) => type === mention.type),
      mention.read === undefined,
      mention.confidence,
    ].map(Number);
  };
  const isDefinite = DEFINITE.test(source.text.slice(Math.max(0, trigger.start - 12), trigger.start));
  const comparison = (earlier: Item): number[] =>
    [
      scores.antecedent(row, rowOf(earlier)),
      scores.sameThing(row, rowOf(earlier)),
      ...SENTENCE_GAPS.map((gap) => sentenceGap(earlier) >= gap),
      stringMatches([trigger, earlier])[1]! >= 2,
      earlier === antecedents.at(-1),
      isDefinite,
    ].map(Number);

  return {
    trigger: table([words(trigger), state(trigger), before(trigger, 1), before(trigger, 5)], 4 * hidden),
    mentions: table(
      mentions.flatMap((one) => [state(one), words(one), before(one, 1), before(one, 3)]),
      4 * hidden,
    ),
    placings: table(mentions.map(placing), ALL_ENTITY_TYPES.length + MENTION_FORMS.length + 2 * TOKEN_GAPS.length + 9),
    links: builtInRoles(scene, model.labels.core.roles.length),
    antecedents: table(antecedents.map(comparison), SENTENCE_GAPS.length + 5),
  };
}

type Vector = (run: TokenRun) => Float32Array;

function vectorsIn({ source, states, table }: PackPass): {
  words: Vector;
  state: Vector;
  /** Of the tokens that lead up to a run in its sentence. */
  before: (run: TokenRun, tokens: number) => Float32Array;
  hidden: number;
} {
  const mean = (run: TokenRun): States =>
    meanStates(states.copy(run.firstToken, run.lastToken + 1), run.firstToken, [run]);
  const words: Vector = (run) => wordInputs(table, source.tokens.ids, [run], mean(run)).data;
  return {
    words,
    state: (run) => mean(run).data.map((value) => value * STATE_GAIN),
    before({ firstToken: at }, tokens) {
      const firstToken = Math.max(at - tokens, source.sentenceStarts[source.sentenceOf(at)]!);
      return firstToken < at ? words({ firstToken, lastToken: at - 1 }) : new Float32Array(table.size);
    },
    hidden: table.size,
  };
}

/** The logit of each built-in role for each mention. */
function builtInRoles({ trigger, mentions, scores: { links }, rowOf }: Scene, roles: number): States {
  const data = new Float32Array(mentions.length * roles).fill(NEGLIGIBLE_LOGIT);
  const [head, tails] = [rowOf(trigger), mentions.map(rowOf)];
  for (let cell = 0; cell < links.count; cell++) {
    const mention = links.row(cell) === head ? tails.indexOf(links.column(cell)) : -1;
    if (mention < 0) continue;
    const logits = links.logits.subarray(cell * links.classes, cell * links.classes + roles);
    data.set(
      logits.map((logit) => Math.max(logit, NEGLIGIBLE_LOGIT)),
      mention * roles,
    );
  }
  return { data, hidden: roles };
}

/** Lays runs of numbers end to end, as rows of `hidden`. */
function table(runs: readonly ArrayLike<number>[], hidden: number): States {
  const data = new Float32Array(runs.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const run of runs) {
    data.set(run, at);
    at += run.length;
  }
  return { data, hidden };
}
