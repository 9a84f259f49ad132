// type-graphql needs this before any of its decorators runs.
import "reflect-metadata";
import type { GraphQLSchema } from "graphql";
import { buildSchemaSync } from "type-graphql";
import { AboutResolver } from "./resolvers/aboutResolver.js";
import { ArgumentResolver } from "./resolvers/argumentResolver.js";
import { DocumentPartResolver } from "./resolvers/documentPartResolver.js";
import { DocumentResolver } from "./resolvers/documentResolver.js";
import { EntityChainResolver } from "./resolvers/entityChainResolver.js";
import { EventMentionResolver } from "./resolvers/eventMentionResolver.js";
import { EventResolver } from "./resolvers/eventResolver.js";
import { MentionResolver } from "./resolvers/mentionResolver.js";
import { MutationResolver } from "./resolvers/mutationResolver.js";
import { QueryResolver } from "./resolvers/queryResolver.js";
import { RelationResolver } from "./resolvers/relationResolver.js";
import { SentenceResolver } from "./resolvers/sentenceResolver.js";
import { StatementResolver } from "./resolvers/statementResolver.js";

export const schema: GraphQLSchema = buildSchemaSync({
  resolvers: [
    AboutResolver,
    ArgumentResolver,
    DocumentPartResolver,
    DocumentResolver,
    EntityChainResolver,
    EventMentionResolver,
    EventResolver,
    MentionResolver,
    MutationResolver,
    QueryResolver,
    RelationResolver,
    SentenceResolver,
    StatementResolver,
  ],
});

// type-graphql has no option for these.
schema.getQueryType()!.description = "Reads what is stored, or a text that is not.";
schema.getMutationType()!.description = "Changes what is stored. Each change is one transaction.";
