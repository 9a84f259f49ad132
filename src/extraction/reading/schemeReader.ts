import type { Model } from "../../model/model.js";
import type { Scheme } from "../../model/modelFolder.js";
import type { LinkScores, States } from "../../model/scores.js";
import type { Window } from "../../model/windows.js";
import { INCLUDES } from "../../ontology/binaryRelations.js";
import { identifiesEvent, takesRole } from "../../ontology/eventRoles.js";
import type { Decoders } from "../decoders.js";
import { ChainMemory, type ReadItem } from "./chainMemory.js";
import { type Chunk, nextChunk } from "./chunks.js";
import { EntityResolver } from "./entityResolver.js";
import { EventResolver } from "./eventResolver.js";
import type { Item } from "./item.js";
import { leadStart, linkerInput } from "./linkerInput.js";
import type { Participant } from "./participants.js";
import { type PooledLink, poolLinks } from "./poolLinks.js";
import type { Link, Reading, ReadMention, ReadTrigger } from "./reading.js";
import { spotItems } from "./spotItems.js";
import type { TokenisedText } from "./tokenisedText.js";
import { TokenStates } from "./tokenStates.js";

/** Only a participant that is stated beside the trigger, and this surely, keeps two triggers apart. */
const SURE_PARTICIPANT = 0.6;

/** Reads a text with one scheme's spotter and linker, as the encoder's windows arrive. */
export class SchemeReader {
  private readonly read = {
    mentions: [] as ReadMention[],
    triggers: [] as ReadTrigger[],
    roles: [] as Link<ReadTrigger>[],
    relations: [] as Link<ReadMention>[],
  };
  private readonly states = new TokenStates();
  private readonly memory = new ChainMemory();
  private readonly entities: EntityResolver;
  private readonly events = new EventResolver();
  private waiting: Item[] = [];
  private linkedUpTo = 0;

  constructor(
    private readonly model: Model,
    private readonly scheme: Scheme,
    private readonly source: TokenisedText,
    decoders: Decoders,
  ) {
    this.entities = new EntityResolver(source, decoders);
  }

  get reading(): Reading {
    return this.read;
  }

  async take(window: Window, states: States): Promise<void> {
    const { model, scheme, source } = this;
    this.states.add(window, states);
    this.waiting.push(
      ...spotItems(source, window, await model.spot(scheme, states), model.labels[scheme], this.waiting),
    );
    for (let chunk; (chunk = nextChunk(source, this.linkedUpTo, window.keepTo, this.waiting));) {
      if (chunk.items.length > 0) await this.link(chunk);
      this.waiting = this.waiting.slice(chunk.items.length);
      this.linkedUpTo = chunk.to;
      this.states.forgetBefore(leadStart(chunk));
    }
  }

  private async link(chunk: Chunk): Promise<void> {
    const recollections = this.memory.recall(chunk);
    const recalled = recollections.map(({ item }) => item);
    const scores = await this.model.link(this.scheme, linkerInput(chunk, recollections, this.states));
    const items = [...recalled, ...chunk.items];
    const rows = this.entities.resolve(recalled, chunk.items, scores);
    const links = this.linksOf(chunk, items, rows, scores);
    items.forEach((item, row) => {
      rows[row] ??= this.events.resolve(item, row, rows, this.namedParticipants(item, row, rows, links), scores);
    });

    const own = rows.slice(recalled.length) as ReadItem[];
    for (const item of own) {
      if (item.kind === "mention") this.read.mentions.push(item);
      else this.read.triggers.push(item);
    }
    for (const link of links) {
      const [head, tail] = [rows[link.head]!, rows[link.tail] as ReadMention];
      if (head.kind === "mention") this.read.relations.push({ ...link, head, tail });
      else this.read.roles.push({ ...link, head, tail });
    }
    if (chunk.to === this.source.tokens.ids.length) return;
    this.memory.remember(own, this.states, ({ chain }) => this.events.participantsOf(chain).map(({ name }) => name));
  }

  private linksOf(
    chunk: Chunk,
    items: readonly Item[],
    rows: readonly (ReadItem | undefined)[],
    scores: LinkScores,
  ): PooledLink[] {
    const pooled = poolLinks(
      this.source,
      items.map((item, row) => ({ item, chain: item.kind === "mention" ? rows[row]!.chain : null })),
      {
        firstNear: items.findIndex(({ firstToken }) => firstToken >= leadStart(chunk)),
        firstOwn: items.length - chunk.items.length,
      },
      scores,
      this.model.labels[this.scheme],
    );
    return pooled.filter(({ head, label }) => items[head]!.kind === "mention" || takesRole(items[head]!.type, label));
  }

  private namedParticipants(
    trigger: Item,
    row: number,
    rows: readonly (ReadItem | undefined)[],
    links: readonly PooledLink[],
  ): Participant[] {
    const withMembers = (chain: number): number[] => [
      chain,
      ...links
        .filter(({ label, head }) => label === INCLUDES && rows[head]!.chain === chain)
        .map(({ tail }) => rows[tail]!.chain),
    ];
    return links
      .filter(({ head, label }) => head === row && identifiesEvent(trigger.type, label))
      .filter(
        ({ tail, confidence }) =>
          confidence > SURE_PARTICIPANT &&
          this.source.sentenceOf(rows[tail]!.firstToken) === this.source.sentenceOf(trigger.firstToken),
      )
      .flatMap(({ label: role, tail }) =>
        withMembers(rows[tail]!.chain).flatMap((chain) => {
          const name = this.entities.nameOf(chain);
          return name ? [{ role, chain, name: name.text, type: name.type }] : [];
        }),
      );
  }
}
