// type-graphql needs this before any of its decorators runs.
import "reflect-metadata";
import type { GraphQLSchema } from "graphql";
import { buildSchemaSync, type PubSub } from "type-graphql";
import { AboutResolver } from "./resolvers/aboutResolver.js";
import { AccessResolver } from "./resolvers/accessResolver.js";
import { ArgumentResolver } from "./resolvers/argumentResolver.js";
import { ChangeResolver } from "./resolvers/changeResolver.js";
import { CorrectingResolver } from "./resolvers/correctingResolver.js";
import { CorrectionResolver } from "./resolvers/correctionResolver.js";
import { CountResolver } from "./resolvers/countResolver.js";
import { DocumentPartResolver } from "./resolvers/documentPartResolver.js";
import { DocumentResolver } from "./resolvers/documentResolver.js";
import { EntityChainResolver } from "./resolvers/entityChainResolver.js";
import { EntityResolver } from "./resolvers/entityResolver.js";
import { EventMentionResolver } from "./resolvers/eventMentionResolver.js";
import { EventResolver } from "./resolvers/eventResolver.js";
import { JobResolver } from "./resolvers/jobResolver.js";
import { KnowledgeQueryResolver } from "./resolvers/knowledgeQueryResolver.js";
import { MentionResolver } from "./resolvers/mentionResolver.js";
import { MutationResolver } from "./resolvers/mutationResolver.js";
import { NetworkResolver } from "./resolvers/networkResolver.js";
import { PooledArgumentResolver, ReportResolver } from "./resolvers/pooledPartResolvers.js";
import { EventGroupResolver, FactResolver, PooledStatementResolver } from "./resolvers/pooledResolvers.js";
import { QueryResolver } from "./resolvers/queryResolver.js";
import { RelationResolver } from "./resolvers/relationResolver.js";
import { SentenceResolver } from "./resolvers/sentenceResolver.js";
import { StatementResolver } from "./resolvers/statementResolver.js";

export const schema: GraphQLSchema = buildSchemaSync({
  resolvers: [
    AboutResolver,
    AccessResolver,
    ArgumentResolver,
    ChangeResolver,
    CorrectingResolver,
    CorrectionResolver,
    CountResolver,
    DocumentPartResolver,
    DocumentResolver,
    EntityChainResolver,
    EntityResolver,
    EventGroupResolver,
    EventMentionResolver,
    EventResolver,
    FactResolver,
    JobResolver,
    KnowledgeQueryResolver,
    MentionResolver,
    MutationResolver,
    NetworkResolver,
    PooledArgumentResolver,
    PooledStatementResolver,
    QueryResolver,
    RelationResolver,
    ReportResolver,
    SentenceResolver,
    StatementResolver,
  ],
  // type-graphql asks for one, but each subscription follows the store itself.
  pubSub: {} as PubSub,
});

// type-graphql has no option for these.
schema.getQueryType()!.description = "Reads what is stored, or a text that is not.";
schema.getMutationType()!.description = "Changes what is stored. Each change is one transaction.";
schema.getSubscriptionType()!.description = "Follows what is stored, over a WebSocket.";
