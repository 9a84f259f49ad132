import type { Graphs } from "../../model/model.js";
import type { Scheme } from "../../model/modelFolder.js";
import type { EncodedWindow, LinkScores } from "../../model/scores.js";
import type { Window } from "../../model/windows.js";
import { BUILT_IN } from "../../ontology/ontology.js";
import type { Decoders } from "../decoders.js";
import { EventMemory } from "../joint/eventMemory.js";
import { ChainMemory } from "./chainMemory.js";
import { type Chunk, nextChunk } from "./chunks.js";
import { EntityResolver } from "./entityResolver.js";
import { EventResolver } from "./eventResolver.js";
import type { Item } from "./item.js";
import { leadStart, linkerInput } from "./linkerInput.js";
import { type PooledLink, poolLinks } from "./poolLinks.js";
import type { Link, Reading, ReadMention, ReadTrigger } from "./reading.js";
import { spotItems } from "./spotItems.js";
import type { Table } from "./table.js";
import type { TokenisedText } from "./tokenisedText.js";
import { TokenStates } from "./tokenStates.js";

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
  private readonly events: EventResolver;
  private readonly eventMemory: EventMemory | undefined;
  private waiting: Item[] = [];
  private linkedUpTo = 0;

  constructor(
    private readonly model: Graphs,
    private readonly scheme: Scheme,
    private readonly source: TokenisedText,
    private readonly decoders: Decoders,
  ) {
    this.entities = new EntityResolver(source, decoders);
    this.events = new EventResolver(source, (chain) => this.entities.nameOf(chain), decoders.joint);
    this.eventMemory = decoders.joint && new EventMemory(source);
  }

  get reading(): Reading {
    return this.read;
  }

  async take(window: Window, states: EncodedWindow): Promise<void> {
    const { model, scheme, source } = this;
    this.states.add(window, states);
    this.waiting.push(
      ...spotItems(
        source,
        window,
        await model.spot(scheme, states),
        model.labels[scheme],
        this.waiting,
        this.decoders.joint?.leastCandidate,
      ),
    );
    for (let chunk; (chunk = nextChunk(source, this.linkedUpTo, window.keepTo, this.waiting));) {
      if (chunk.items.length > 0) await this.link(chunk);
      this.waiting = this.waiting.slice(chunk.items.length);
      this.linkedUpTo = chunk.to;
      this.states.forgetBefore(leadStart(chunk));
    }
  }

  private async link(chunk: Chunk): Promise<void> {
    const likely = this.memory.recall(chunk);
    const recollections = this.eventMemory?.recall(chunk, likely) ?? likely;
    const recalled = recollections.map(({ item }) => item);
    const input = linkerInput(chunk, recollections, this.states);
    const scores = await this.model.link(this.scheme, input);
    const items = [...recalled, ...chunk.items];
    const firstNear = items.findIndex(({ firstToken }) => firstToken >= leadStart(chunk));
    const bounds = { firstNear, firstOwn: recalled.length };
    const mentions = this.entities.resolve(recalled, chunk.items, scores);
    const links = this.linksOf(mentions, items, bounds, scores);
    const rows = this.events.resolve({ ...bounds, items, rows: mentions, input, scores, links });

    const own = rows.slice(recalled.length).filter((row) => row !== undefined);
    for (const item of own) {
      if (item.kind === "mention") this.read.mentions.push(item);
      else this.read.triggers.push(item);
    }
    for (const link of links) {
      const [head, tail] = [rows[link.head], rows[link.tail] as ReadMention];
      if (head?.kind === "mention") this.read.relations.push({ ...link, head, tail });
      else if (head && BUILT_IN.takesRole(head.type, link.label)) this.read.roles.push({ ...link, head, tail });
    }
    if (chunk.to === this.source.tokens.ids.length) return;
    this.memory.remember(own, this.states, ({ chain }) => this.events.participantsOf(chain).map(({ name }) => name));
    this.eventMemory?.remember(own, this.states, (event) => this.events.namesIn(event));
  }

  private linksOf(
    rows: Table["rows"],
    items: readonly Item[],
    near: Pick<Table, "firstNear" | "firstOwn">,
    scores: LinkScores,
  ): PooledLink[] {
    const chained = items.map((item, row) => ({ item, chain: item.kind === "mention" ? rows[row]!.chain : null }));
    return poolLinks(this.source, chained, near, scores, this.model.labels[this.scheme]);
  }
}
