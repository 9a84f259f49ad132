import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  /** The `JSONObject` scalar type represents JSON objects as specified by [ECMA-404](http://www.ecma-international.org/publications/files/ECMA-ST/ECMA-404.pdf). */
  JSONObject: { input: Record<string, unknown>; output: Record<string, unknown>; }
};

/** A relation that a document states, and the model missed. */
export type AddRelationInput = {
  /** Its arguments, with every required role. */
  arguments: Array<ArgumentInput>;
  /** The document. */
  documentId: Scalars['ID']['input'];
  /** Whether the text says that it is over. */
  ended?: InputMaybe<Scalars['Boolean']['input']>;
  /** The indexes of the sentences that state it. The default is the one with the most of its arguments. */
  evidence?: InputMaybe<Array<Scalars['Int']['input']>>;
  /** A relation of that document, which the same correction removes: to change a type, or several roles. */
  replaces?: InputMaybe<Scalars['ID']['input']>;
  /** How far the text stands behind it. */
  status?: InputMaybe<Status>;
  /** One of `ontology.relationTypes`. */
  type: Scalars['String']['input'];
};

/** One argument that meets all that is given. */
export type ArgumentFilter = {
  /** The id of the argument's entity. */
  entityId?: InputMaybe<Scalars['ID']['input']>;
  /** Words that are all in the argument's name. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** One of the roles in `ontology`. */
  role?: InputMaybe<Scalars['String']['input']>;
};

/** One argument of a new relation. */
export type ArgumentInput = {
  /** A chain of the relation's document. */
  chainId?: InputMaybe<Scalars['ID']['input']>;
  /** One of the roles that `ontology` gives for the type. */
  role: Scalars['String']['input'];
  /** Words of the document, in any case. The model need not have found them. */
  text?: InputMaybe<Scalars['String']['input']>;
  /** Their type, where the model missed them and the role takes several. */
  type?: InputMaybe<EntityType>;
};

/** What a change is about. */
export type ChangeKind =
  /** A correction. */
  | 'CORRECTION'
  /** A document, or anything in it: its chains, events and relations, and where they are linked. */
  | 'DOCUMENT'
  /** An entity. */
  | 'ENTITY'
  /** An event group. */
  | 'EVENT_GROUP'
  /** A fact. */
  | 'FACT';

/** What happened to something. */
export type ChangeOperation =
  /** It came to be. */
  | 'CREATED'
  /** It is gone. */
  | 'DELETED'
  /** It changed. */
  | 'UPDATED';

/** What a correction does. */
export type CorrectionAction =
  /** Confirms a relation. */
  | 'ACCEPT_RELATION'
  /** Adds a relation, maybe in the place of another. */
  | 'ADD_RELATION'
  /** Makes several entities one. */
  | 'MERGE_ENTITIES'
  /** Removes a relation. */
  | 'REJECT_RELATION'
  /** Gives an entity an external id. */
  | 'SET_ENTITY_EXTERNAL_ID'
  /** Names an entity. */
  | 'SET_ENTITY_NAME'
  /** Changes what fills one role of a relation. */
  | 'SET_RELATION_ARGUMENT'
  /** Changes a relation's status. */
  | 'SET_RELATION_STATUS'
  /** Makes an entity of some chains of another. */
  | 'SPLIT_ENTITY';

/** How corrections are listed. */
export type CorrectionOrder =
  /** The latest first. */
  | 'NEWEST_FIRST'
  /** In the order in which they were made, and apply. */
  | 'OLDEST_FIRST';

/** What to group by. What lacks it is not counted. */
export type CountDimension =
  /** The day, where `date` gives one. */
  | 'DAY'
  /** The month, where `date` lies within one. */
  | 'MONTH'
  /** Each entity among the arguments, but for the place. */
  | 'PARTICIPANT'
  /** Each entity in the role of the place. */
  | 'PLACE'
  /** The status. */
  | 'STATUS'
  /** The type. */
  | 'TYPE'
  /** The year, where `date` lies within one. */
  | 'YEAR';

/** How exactly the text gives a date. */
export type DatePrecision =
  /** To a century. */
  | 'CENTURY'
  /** To a day. */
  | 'DAY'
  /** To a decade. */
  | 'DECADE'
  /** To a month. */
  | 'MONTH'
  /** To a quarter of a year. */
  | 'QUARTER'
  /** To a week. */
  | 'WEEK'
  /** To a year. */
  | 'YEAR';

/** Where the model runs. */
export type Device =
  /** The processor. */
  | 'CPU'
  /** An NVIDIA GPU. */
  | 'CUDA'
  /** A GPU, through WebGPU. */
  | 'WEBGPU';

/** Which documents to list. All that is given must hold. Words match whole, whatever their case, accents and order. */
export type DocumentFilter = {
  /** In this collection. */
  collection?: InputMaybe<Scalars['String']['input']>;
  /** Dated in or after this year, month or day: `2019`, `2019-06` or `2019-06-14`. */
  dateFrom?: InputMaybe<Scalars['String']['input']>;
  /** Dated in or before this year, month or day. */
  dateTo?: InputMaybe<Scalars['String']['input']>;
  /** With exactly this `externalId`. */
  externalId?: InputMaybe<Scalars['String']['input']>;
  /** Whether it has been read. */
  extracted?: InputMaybe<Scalars['Boolean']['input']>;
  /** Whether it was read by another model than the running one. */
  stale?: InputMaybe<Scalars['Boolean']['input']>;
  /** Words that are all in its text. */
  text?: InputMaybe<Scalars['String']['input']>;
};

/** Which chains to list. All that is given must hold. Words match whole, whatever their case, accents and order. */
export type EntityChainFilter = {
  /** In this collection. */
  collection?: InputMaybe<Scalars['String']['input']>;
  /** At least this sure, from 0 to 1. */
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  /** Words that are all in its name. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** Whether its name is a proper name. */
  named?: InputMaybe<Scalars['Boolean']['input']>;
  /** Words that are each in a sentence that mentions it. */
  text?: InputMaybe<Scalars['String']['input']>;
  /** Of this type. */
  type?: InputMaybe<EntityType>;
};

/** Which entities to list. All that is given must hold, whatever the case, accents and order of words. */
export type EntityFilter = {
  /** In this collection. */
  collection?: InputMaybe<Scalars['String']['input']>;
  /** With exactly this `externalId`. */
  externalId?: InputMaybe<Scalars['String']['input']>;
  /** In at least this many documents. */
  minDocuments?: InputMaybe<Scalars['Int']['input']>;
  /** Whole words that are each in its name or an alias. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** The beginnings of such words: `ing halv` finds Ingrid Halvorsen. */
  prefix?: InputMaybe<Scalars['String']['input']>;
  /** Of this type. */
  type?: InputMaybe<EntityType>;
};

/** How entities are listed. */
export type EntityOrder =
  /** By id: the one order in which paging is not disturbed by writes. */
  | 'ID'
  /** The most mentioned first. */
  | 'MOST_MENTIONED';

/** What kind of thing a mention refers to. */
export type EntityType =
  /** A crime or charge. */
  | 'CRIME'
  /** A building, road, airport or plant. */
  | 'FACILITY'
  /** A country, state or city. */
  | 'GPE'
  /** A job title or profession. */
  | 'JOB'
  /** Any other place: a river, region or continent. */
  | 'LOCATION'
  /** A sum of money. */
  | 'MONEY'
  /** A company, agency, court, team, party, school or armed force. */
  | 'ORGANIZATION'
  /** Anything else: a product, work, award, law or named event. */
  | 'OTHER'
  /** A penalty, such as a prison term. */
  | 'PENALTY'
  /** A person or a group of people. */
  | 'PERSON'
  /** A date, time or range of dates. */
  | 'TIME'
  /** A vehicle, ship, aircraft or spacecraft. */
  | 'VEHICLE'
  /** A weapon. */
  | 'WEAPON';

/** Which events to list. All that is given must hold. Words match whole, whatever their case, accents and order. */
export type EventFilter = {
  /** Has an argument for each entry. */
  arguments?: InputMaybe<Array<ArgumentFilter>>;
  /** In this collection. */
  collection?: InputMaybe<Scalars['String']['input']>;
  /** Whether no single sentence states it with all its arguments named. */
  crossSentence?: InputMaybe<Scalars['Boolean']['input']>;
  /** Has a date that may be in or after this year, month or day: `2019`, `2019-06` or `2019-06-14`. */
  dateFrom?: InputMaybe<Scalars['String']['input']>;
  /** Has a date that may be in or before this year, month or day. */
  dateTo?: InputMaybe<Scalars['String']['input']>;
  /** Whether it is no particular occurrence. */
  generic?: InputMaybe<Scalars['Boolean']['input']>;
  /** At most this sure. */
  maxConfidence?: InputMaybe<Scalars['Float']['input']>;
  /** At least this sure, from 0 to 1. */
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  /** Has this status. */
  status?: InputMaybe<Status>;
  /** Words that are each in one of its evidence sentences. */
  text?: InputMaybe<Scalars['String']['input']>;
  /** One of the types in `ontology`. */
  type?: InputMaybe<Scalars['String']['input']>;
};

/** Which event groups to take. All that is given must hold. `text` is sought in the sources' evidence. */
export type EventGroupFilter = {
  /** Has an argument for each entry. */
  arguments?: InputMaybe<Array<ArgumentFilter>>;
  /** In this collection. */
  collection?: InputMaybe<Scalars['String']['input']>;
  /** Whether no single sentence states it with all its arguments named. */
  crossSentence?: InputMaybe<Scalars['Boolean']['input']>;
  /** Has a date that may be in or after this year, month or day: `2019`, `2019-06` or `2019-06-14`. */
  dateFrom?: InputMaybe<Scalars['String']['input']>;
  /** Has a date that may be in or before this year, month or day. */
  dateTo?: InputMaybe<Scalars['String']['input']>;
  /** Whether its sources contradict each other. */
  disputed?: InputMaybe<Scalars['Boolean']['input']>;
  /** At most this sure. */
  maxConfidence?: InputMaybe<Scalars['Float']['input']>;
  /** At least this sure, from 0 to 1. */
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  /** Reported by at least this many documents. */
  minDocuments?: InputMaybe<Scalars['Int']['input']>;
  /** Has this status. */
  status?: InputMaybe<Status>;
  /** Words that are each in one of its evidence sentences. */
  text?: InputMaybe<Scalars['String']['input']>;
  /** One of the types in `ontology`. */
  type?: InputMaybe<Scalars['String']['input']>;
};

/** When a document is read. */
export type ExtractionMode =
  /** Before the mutation returns. */
  | 'EAGER'
  /** When a query first asks the document for its sentences, mentions, chains, events or relations. */
  | 'LAZY';

/** Which facts to take. All that is given must hold. `text` is sought in the sources' evidence. */
export type FactFilter = {
  /** Has an argument for each entry. */
  arguments?: InputMaybe<Array<ArgumentFilter>>;
  /** In this collection. */
  collection?: InputMaybe<Scalars['String']['input']>;
  /** Whether no single sentence states it with all its arguments named. */
  crossSentence?: InputMaybe<Scalars['Boolean']['input']>;
  /** Has a date that may be in or after this year, month or day: `2019`, `2019-06` or `2019-06-14`. */
  dateFrom?: InputMaybe<Scalars['String']['input']>;
  /** Has a date that may be in or before this year, month or day. */
  dateTo?: InputMaybe<Scalars['String']['input']>;
  /** Whether its sources contradict each other. */
  disputed?: InputMaybe<Scalars['Boolean']['input']>;
  /** Whether a source says that it is over. */
  ended?: InputMaybe<Scalars['Boolean']['input']>;
  /** At most this sure. */
  maxConfidence?: InputMaybe<Scalars['Float']['input']>;
  /** At least this sure, from 0 to 1. */
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  /** Reported by at least this many documents. */
  minDocuments?: InputMaybe<Scalars['Int']['input']>;
  /** Whether a user has accepted, corrected or added a source. */
  reviewed?: InputMaybe<Scalars['Boolean']['input']>;
  /** Has this status. */
  status?: InputMaybe<Status>;
  /** Words that are each in one of its evidence sentences. */
  text?: InputMaybe<Scalars['String']['input']>;
  /** One of the types in `ontology`. */
  type?: InputMaybe<Scalars['String']['input']>;
};

/** What fills a role: either `chainId` or `text`. */
export type FillerInput = {
  /** A chain of the relation's document. */
  chainId?: InputMaybe<Scalars['ID']['input']>;
  /** Words of the document, in any case. The model need not have found them. */
  text?: InputMaybe<Scalars['String']['input']>;
  /** Their type, where the model missed them and the role takes several. */
  type?: InputMaybe<EntityType>;
};

/** Whether an event is a particular one. */
export type Genericity =
  /** A general statement, such as "mergers often fail". */
  | 'GENERIC'
  /** A particular occurrence. */
  | 'SPECIFIC';

/** A whole document: a field that is left out is cleared. */
export type IngestDocumentInput = {
  /** The collection to put it in. */
  collection?: InputMaybe<Scalars['String']['input']>;
  /** The day it was written, as an ISO 8601 date or date-time. Without it, relative dates are left unresolved. */
  date?: InputMaybe<Scalars['String']['input']>;
  /** Your name for it, unique in its collection. The default is a hash of the text. */
  externalId?: InputMaybe<Scalars['String']['input']>;
  /** When to read it. */
  extraction?: InputMaybe<ExtractionMode>;
  /** Anything else to keep with it. */
  metadata?: InputMaybe<Scalars['JSONObject']['input']>;
  /** English text of at most 1000000 characters. */
  text: Scalars['String']['input'];
  /** Its title, which is kept but not read. */
  title?: InputMaybe<Scalars['String']['input']>;
  /** Where it came from. It is never fetched. */
  url?: InputMaybe<Scalars['String']['input']>;
  /** Whether to read the Wikidata properties too. */
  wikidata?: InputMaybe<Scalars['Boolean']['input']>;
};

/** What ingesting a document did. */
export type IngestOutcome =
  /** The document is new. */
  | 'CREATED'
  /** Its text, date or `wikidata` differed, so its graph was replaced. */
  | 'REPLACED'
  /** It was already stored just so. */
  | 'UNCHANGED'
  /** Its title, URL or metadata were saved, or it was lazy and has now been read. */
  | 'UPDATED';

/** How far a job has come. */
export type JobState =
  /** It was stopped. What it had stored stays. */
  | 'CANCELLED'
  /** It has ended, and no document failed. */
  | 'COMPLETED'
  /** It has ended, and `errors` lists the documents that failed. All the others are stored. */
  | 'FAILED'
  /** It is accepted, and waits for a worker. */
  | 'QUEUED'
  /** Its documents are being read. */
  | 'RUNNING';

/** How a mention is worded. */
export type MentionForm =
  /** A proper name. */
  | 'NAME'
  /** A noun phrase, such as "the company". */
  | 'NOMINAL'
  /** A pronoun. */
  | 'PRONOUN'
  /** A value, such as a date or a sum. */
  | 'VALUE';

/** Whether an event is put as real. */
export type Modality =
  /** It is put as real. */
  | 'ASSERTED'
  /** It is alleged, rumoured, wished, threatened, proposed or conditional. */
  | 'HYPOTHETICAL';

/** Whether an event is negated. */
export type Polarity =
  /** It is negated. */
  | 'NEGATIVE'
  /** It is not negated. */
  | 'POSITIVE';

/** How facts and event groups are listed. */
export type PooledOrder =
  /** By `date`, or else `firstReported`, the earliest first. Those with neither are left out. */
  | 'DATE'
  /** By id: the one order in which paging is not disturbed by writes. */
  | 'ID'
  /** Those in the most documents first, and then the surest. */
  | 'MOST_REPORTED';

/** Which relations to list. All that is given must hold. Words match whole, whatever their case, accents and order. */
export type RelationFilter = {
  /** Has an argument for each entry. */
  arguments?: InputMaybe<Array<ArgumentFilter>>;
  /** In this collection. */
  collection?: InputMaybe<Scalars['String']['input']>;
  /** Whether no single sentence states it with all its arguments named. */
  crossSentence?: InputMaybe<Scalars['Boolean']['input']>;
  /** Has a date that may be in or after this year, month or day: `2019`, `2019-06` or `2019-06-14`. */
  dateFrom?: InputMaybe<Scalars['String']['input']>;
  /** Has a date that may be in or before this year, month or day. */
  dateTo?: InputMaybe<Scalars['String']['input']>;
  /** Whether the text says that it is over. */
  ended?: InputMaybe<Scalars['Boolean']['input']>;
  /** At most this sure. */
  maxConfidence?: InputMaybe<Scalars['Float']['input']>;
  /** At least this sure, from 0 to 1. */
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  /** Whether a user has accepted, corrected or added it. */
  reviewed?: InputMaybe<Scalars['Boolean']['input']>;
  /** Has this status. */
  status?: InputMaybe<Status>;
  /** Words that are each in one of its evidence sentences. */
  text?: InputMaybe<Scalars['String']['input']>;
  /** One of the types in `ontology`. */
  type?: InputMaybe<Scalars['String']['input']>;
};

/** What a user did with a relation. */
export type Review =
  /** Confirmed as the model gave it. */
  | 'ACCEPTED'
  /** Added by a user. */
  | 'ADDED'
  /** Its type, its status or an argument was changed. */
  | 'CORRECTED';

/** How far the text stands behind a statement. */
export type Status =
  /** It happened, or it holds. */
  | 'ASSERTED'
  /** It did not happen, or was called off. */
  | 'DENIED'
  /** It is agreed, announced or still to come. */
  | 'PLANNED'
  /** It is alleged, rumoured or conditional. */
  | 'UNCERTAIN';

/** When an event is, seen from the text. */
export type Tense =
  /** It is still to come. */
  | 'FUTURE'
  /** It has happened, or is happening. */
  | 'PAST_OR_PRESENT';

/** Why a mutation was refused. */
export type UserErrorCode =
  /** Another entity has this external id. */
  | 'CONFLICT'
  /** Another request replaced or deleted the document meanwhile. */
  | 'DOCUMENT_CHANGED'
  /** The text has nothing to read. */
  | 'EMPTY_TEXT'
  /** The date is not an ISO 8601 date. */
  | 'INVALID_DATE'
  /** Another field is blank, malformed or too long. */
  | 'INVALID_INPUT'
  /** The text is plainly not English. */
  | 'NOT_ENGLISH'
  /** Nothing of the right kind has this id. */
  | 'NOT_FOUND'
  /** The server has other packs than the store, so it may read no text into it. */
  | 'PACK_MISMATCH'
  /** Too many documents or jobs wait already. Send it again later. */
  | 'QUEUE_FULL'
  /** The text is over the limit. */
  | 'TEXT_TOO_LONG'
  /** The job is not in a state that allows this. */
  | 'WRONG_STATE';

/** How an argument was reached from the sentence that states it. */
export type Via =
  /** A pronoun or noun phrase in that sentence is named elsewhere. */
  | 'ENTITY_COREFERENCE'
  /** Another mention of the event, in another sentence, has it. */
  | 'EVENT_COREFERENCE'
  /** It is a member of a plural, such as "they" or "the couple". */
  | 'GROUP_MEMBER'
  /** Nothing in that sentence refers to it, and it was taken from another. */
  | 'IMPLICIT'
  /** It is named in that sentence. */
  | 'LOCAL';

export type IngestMutationVariables = Exact<{ [key: string]: never; }>;


export type IngestMutation = { ingestDocument: { outcome?: IngestOutcome | null, document?: { id: string } | null, userErrors: Array<{ code: UserErrorCode, field?: string | null, message: string }> } };

export type CrossSentenceRelationsQueryVariables = Exact<{ [key: string]: never; }>;


export type CrossSentenceRelationsQuery = { relations: { totalCount: number, nodes: Array<{ type: string, status: Status, confidence: number, arguments: Array<{ role: string, name: string, via: Via, mention: { text: string }, date?: { iso: string } | null, money?: { amount: number, currency?: string | null } | null }>, evidence: Array<{ index: number, text: string }> }> } };

export type PersonQueryVariables = Exact<{
  name?: InputMaybe<Scalars['String']['input']>;
}>;


export type PersonQuery = { entityChains: { nodes: Array<{ name: string, document: { title?: string | null }, mentions: { nodes: Array<{ text: string, start: number, end: number }> }, events: { nodes: Array<{ type: string, mentions: Array<{ text: string }> }> } }> } };

export type ExtractQueryVariables = Exact<{
  text?: InputMaybe<Scalars['String']['input']>;
}>;


export type ExtractQuery = { extract: { relations: { nodes: Array<{ type: string, status: Status, arguments: Array<{ role: string, name: string, via: Via }> }> } } };

export type AboutQueryVariables = Exact<{ [key: string]: never; }>;


export type AboutQuery = { server: { modelVersion: string, device: Device, store: string }, ontology: { eventTypes: Array<{ name: string, roles: Array<string> }>, relationTypes: Array<{ name: string, roles: Array<{ name: string, required: boolean }> }> } };


export const IngestDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Ingest"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ingestDocument"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"externalId"},"value":{"kind":"StringValue","value":"halvorsen","block":false}},{"kind":"ObjectField","name":{"kind":"Name","value":"title"},"value":{"kind":"StringValue","value":"A shipyard grows","block":false}},{"kind":"ObjectField","name":{"kind":"Name","value":"text"},"value":{"kind":"StringValue","value":"Ingrid Halvorsen runs a shipyard in Bergen.\nShe married Tomas Okafor in June 2019.\nThe wedding took place in Lisbon.\nHer company, Halvorsen Marine, later bought\nNordkai from Baltic Holdings.\nThe deal was worth $40 million.","block":true}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"outcome"}},{"kind":"Field","name":{"kind":"Name","value":"document"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]}}]} as unknown as DocumentNode<IngestMutation, IngestMutationVariables>;
export const CrossSentenceRelationsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"CrossSentenceRelations"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"relations"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"10"}},{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"crossSentence"},"value":{"kind":"BooleanValue","value":true}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"confidence"}},{"kind":"Field","name":{"kind":"Name","value":"arguments"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"via"}},{"kind":"Field","name":{"kind":"Name","value":"mention"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}}]}},{"kind":"Field","name":{"kind":"Name","value":"date"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"iso"}}]}},{"kind":"Field","name":{"kind":"Name","value":"money"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"currency"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"evidence"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"index"}},{"kind":"Field","name":{"kind":"Name","value":"text"}}]}}]}}]}}]}}]} as unknown as DocumentNode<CrossSentenceRelationsQuery, CrossSentenceRelationsQueryVariables>;
export const PersonDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Person"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}},"defaultValue":{"kind":"StringValue","value":"ingrid","block":false}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"entityChains"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"type"},"value":{"kind":"EnumValue","value":"PERSON"}},{"kind":"ObjectField","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"document"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"title"}}]}},{"kind":"Field","name":{"kind":"Name","value":"mentions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"start"}},{"kind":"Field","name":{"kind":"Name","value":"end"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"events"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"mentions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"text"}}]}}]}}]}}]}}]}}]}}]} as unknown as DocumentNode<PersonQuery, PersonQueryVariables>;
export const ExtractDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Extract"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"text"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}},"defaultValue":{"kind":"StringValue","value":"Mara Lind was born in Turku in 1971. She founded Kelvara in 2004.","block":false}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"extract"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"text"},"value":{"kind":"Variable","name":{"kind":"Name","value":"text"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"relations"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"arguments"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"via"}}]}}]}}]}}]}}]}}]} as unknown as DocumentNode<ExtractQuery, ExtractQueryVariables>;
export const AboutDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"About"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"server"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modelVersion"}},{"kind":"Field","name":{"kind":"Name","value":"device"}},{"kind":"Field","name":{"kind":"Name","value":"store"}}]}},{"kind":"Field","name":{"kind":"Name","value":"ontology"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"eventTypes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"roles"}}]}},{"kind":"Field","name":{"kind":"Name","value":"relationTypes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"roles"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"required"}}]}}]}}]}}]}}]} as unknown as DocumentNode<AboutQuery, AboutQueryVariables>;