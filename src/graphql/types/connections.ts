import { Field, Int, ObjectType } from "type-graphql";
import { Correction } from "./correction.js";
import { Document } from "./document.js";
import { Entity } from "./entity.js";
import { EntityChain } from "./entityChain.js";
import { Event } from "./event.js";
import { EventMention } from "./eventMention.js";
import { Job, JobError } from "./job.js";
import { Mention } from "./mention.js";
import { PageInfo } from "./pageInfo.js";
import { EventGroup, Fact, PooledStatement } from "./pooledStatement.js";
import { Relation } from "./relation.js";
import { Sentence } from "./sentence.js";

function connectionOf(item: abstract new () => object, plural: string): new () => object {
  @ObjectType(`${item.name}Edge`, { description: `One item of a page of ${plural}.` })
  class Edge {
    @Field(() => item, { description: "The item." })
    node!: object;

    @Field(() => String, { description: "Pass it as `after` to go on from this item." })
    cursor!: string;
  }

  // With simple resolvers, graphql-js itself reads the fields, and calls the functions of a `Page`.
  @ObjectType(`${item.name}Connection`, { description: `A page of ${plural}.`, simpleResolvers: true })
  class Connection {
    @Field(() => [item], { description: "The items." })
    nodes!: object[];

    @Field(() => [Edge], { description: "The items with their cursors." })
    edges!: Edge[];

    @Field(() => PageInfo, { description: "Where the page lies in the list." })
    pageInfo!: PageInfo;

    @Field(() => Int, { description: "How many items all the pages hold." })
    totalCount!: number;
  }
  return Connection;
}

export const DocumentConnection = connectionOf(Document, "documents");
export const SentenceConnection = connectionOf(Sentence, "sentences");
export const MentionConnection = connectionOf(Mention, "mentions");
export const EntityChainConnection = connectionOf(EntityChain, "entity chains");
export const EventMentionConnection = connectionOf(EventMention, "event mentions");
export const EventConnection = connectionOf(Event, "events");
export const RelationConnection = connectionOf(Relation, "relations");
export const EntityConnection = connectionOf(Entity, "entities");
export const FactConnection = connectionOf(Fact, "facts");
export const EventGroupConnection = connectionOf(EventGroup, "event groups");
export const PooledStatementConnection = connectionOf(PooledStatement, "facts and event groups");
export const CorrectionConnection = connectionOf(Correction, "corrections");
export const JobConnection = connectionOf(Job, "jobs");
export const JobErrorConnection = connectionOf(JobError, "a job's errors");
