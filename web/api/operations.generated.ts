import type { Operation as DocumentNode } from './gql.js';
import { gql } from './gql.js';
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
  JSONObject: { input: Record<string, unknown>; output: Record<string, unknown>; }
};

export type AddRelationInput = {
  arguments: Array<ArgumentInput>;
  documentId: Scalars['ID']['input'];
  ended?: InputMaybe<Scalars['Boolean']['input']>;
  evidence?: InputMaybe<Array<Scalars['Int']['input']>>;
  replaces?: InputMaybe<Scalars['ID']['input']>;
  status?: InputMaybe<Status>;
  type: Scalars['String']['input'];
};

export type ArgumentFilter = {
  entityId?: InputMaybe<Scalars['ID']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  role?: InputMaybe<Scalars['String']['input']>;
};

export type ArgumentInput = {
  chainId?: InputMaybe<Scalars['ID']['input']>;
  role: Scalars['String']['input'];
  text?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<EntityType>;
};

export type ChangeKind =
  | 'CORRECTION'
  | 'DOCUMENT'
  | 'ENTITY'
  | 'EVENT_GROUP'
  | 'FACT';

export type ChangeOperation =
  | 'CREATED'
  | 'DELETED'
  | 'UPDATED';

export type CorrectionAction =
  | 'ACCEPT_RELATION'
  | 'ADD_RELATION'
  | 'MERGE_ENTITIES'
  | 'REJECT_RELATION'
  | 'SET_ENTITY_EXTERNAL_ID'
  | 'SET_ENTITY_NAME'
  | 'SET_RELATION_ARGUMENT'
  | 'SET_RELATION_STATUS'
  | 'SPLIT_ENTITY';

export type CorrectionOrder =
  | 'NEWEST_FIRST'
  | 'OLDEST_FIRST';

export type CountDimension =
  | 'DAY'
  | 'MONTH'
  | 'PARTICIPANT'
  | 'PLACE'
  | 'STATUS'
  | 'TYPE'
  | 'YEAR';

export type DatePrecision =
  | 'CENTURY'
  | 'DAY'
  | 'DECADE'
  | 'MONTH'
  | 'QUARTER'
  | 'WEEK'
  | 'YEAR';

export type Device =
  | 'CPU'
  | 'CUDA'
  | 'WEBGPU';

export type DocumentFilter = {
  collection?: InputMaybe<Scalars['String']['input']>;
  dateFrom?: InputMaybe<Scalars['String']['input']>;
  dateTo?: InputMaybe<Scalars['String']['input']>;
  externalId?: InputMaybe<Scalars['String']['input']>;
  extracted?: InputMaybe<Scalars['Boolean']['input']>;
  stale?: InputMaybe<Scalars['Boolean']['input']>;
  text?: InputMaybe<Scalars['String']['input']>;
};

export type EntityChainFilter = {
  collection?: InputMaybe<Scalars['String']['input']>;
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  named?: InputMaybe<Scalars['Boolean']['input']>;
  text?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<EntityType>;
};

export type EntityFilter = {
  collection?: InputMaybe<Scalars['String']['input']>;
  externalId?: InputMaybe<Scalars['String']['input']>;
  minDocuments?: InputMaybe<Scalars['Int']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  prefix?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<EntityType>;
};

export type EntityOrder =
  | 'ID'
  | 'MOST_MENTIONED';

export type EntityType =
  | 'CRIME'
  | 'FACILITY'
  | 'GPE'
  | 'JOB'
  | 'LOCATION'
  | 'MONEY'
  | 'ORGANIZATION'
  | 'OTHER'
  | 'PENALTY'
  | 'PERSON'
  | 'TIME'
  | 'VEHICLE'
  | 'WEAPON';

export type EventFilter = {
  arguments?: InputMaybe<Array<ArgumentFilter>>;
  collection?: InputMaybe<Scalars['String']['input']>;
  crossSentence?: InputMaybe<Scalars['Boolean']['input']>;
  dateFrom?: InputMaybe<Scalars['String']['input']>;
  dateTo?: InputMaybe<Scalars['String']['input']>;
  generic?: InputMaybe<Scalars['Boolean']['input']>;
  maxConfidence?: InputMaybe<Scalars['Float']['input']>;
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  status?: InputMaybe<Status>;
  text?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<Scalars['String']['input']>;
};

export type EventGroupFilter = {
  arguments?: InputMaybe<Array<ArgumentFilter>>;
  collection?: InputMaybe<Scalars['String']['input']>;
  crossSentence?: InputMaybe<Scalars['Boolean']['input']>;
  dateFrom?: InputMaybe<Scalars['String']['input']>;
  dateTo?: InputMaybe<Scalars['String']['input']>;
  disputed?: InputMaybe<Scalars['Boolean']['input']>;
  maxConfidence?: InputMaybe<Scalars['Float']['input']>;
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  minDocuments?: InputMaybe<Scalars['Int']['input']>;
  status?: InputMaybe<Status>;
  text?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<Scalars['String']['input']>;
};

export type ExtractionMode =
  | 'EAGER'
  | 'LAZY';

export type FactFilter = {
  arguments?: InputMaybe<Array<ArgumentFilter>>;
  collection?: InputMaybe<Scalars['String']['input']>;
  crossSentence?: InputMaybe<Scalars['Boolean']['input']>;
  dateFrom?: InputMaybe<Scalars['String']['input']>;
  dateTo?: InputMaybe<Scalars['String']['input']>;
  disputed?: InputMaybe<Scalars['Boolean']['input']>;
  ended?: InputMaybe<Scalars['Boolean']['input']>;
  maxConfidence?: InputMaybe<Scalars['Float']['input']>;
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  minDocuments?: InputMaybe<Scalars['Int']['input']>;
  reviewed?: InputMaybe<Scalars['Boolean']['input']>;
  status?: InputMaybe<Status>;
  text?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<Scalars['String']['input']>;
};

export type FillerInput = {
  chainId?: InputMaybe<Scalars['ID']['input']>;
  text?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<EntityType>;
};

export type Genericity =
  | 'GENERIC'
  | 'SPECIFIC';

export type IngestDocumentInput = {
  collection?: InputMaybe<Scalars['String']['input']>;
  date?: InputMaybe<Scalars['String']['input']>;
  externalId?: InputMaybe<Scalars['String']['input']>;
  extraction?: InputMaybe<ExtractionMode>;
  metadata?: InputMaybe<Scalars['JSONObject']['input']>;
  text: Scalars['String']['input'];
  title?: InputMaybe<Scalars['String']['input']>;
  url?: InputMaybe<Scalars['String']['input']>;
  wikidata?: InputMaybe<Scalars['Boolean']['input']>;
};

export type IngestOutcome =
  | 'CREATED'
  | 'REPLACED'
  | 'UNCHANGED'
  | 'UPDATED';

export type JobState =
  | 'CANCELLED'
  | 'COMPLETED'
  | 'FAILED'
  | 'QUEUED'
  | 'RUNNING';

export type MentionForm =
  | 'NAME'
  | 'NOMINAL'
  | 'PRONOUN'
  | 'VALUE';

export type Modality =
  | 'ASSERTED'
  | 'HYPOTHETICAL';

export type Polarity =
  | 'NEGATIVE'
  | 'POSITIVE';

export type PooledOrder =
  | 'DATE'
  | 'ID'
  | 'MOST_REPORTED';

export type RelationFilter = {
  arguments?: InputMaybe<Array<ArgumentFilter>>;
  collection?: InputMaybe<Scalars['String']['input']>;
  crossSentence?: InputMaybe<Scalars['Boolean']['input']>;
  dateFrom?: InputMaybe<Scalars['String']['input']>;
  dateTo?: InputMaybe<Scalars['String']['input']>;
  ended?: InputMaybe<Scalars['Boolean']['input']>;
  maxConfidence?: InputMaybe<Scalars['Float']['input']>;
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  reviewed?: InputMaybe<Scalars['Boolean']['input']>;
  status?: InputMaybe<Status>;
  text?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<Scalars['String']['input']>;
};

export type Review =
  | 'ACCEPTED'
  | 'ADDED'
  | 'CORRECTED';

export type Status =
  | 'ASSERTED'
  | 'DENIED'
  | 'PLANNED'
  | 'UNCERTAIN';

export type Tense =
  | 'FUTURE'
  | 'PAST_OR_PRESENT';

export type UserErrorCode =
  | 'CONFLICT'
  | 'DOCUMENT_CHANGED'
  | 'EMPTY_TEXT'
  | 'INVALID_DATE'
  | 'INVALID_INPUT'
  | 'NOT_ENGLISH'
  | 'NOT_FOUND'
  | 'PACK_MISMATCH'
  | 'QUEUE_FULL'
  | 'TEXT_TOO_LONG'
  | 'WRONG_STATE';

export type Via =
  | 'ENTITY_COREFERENCE'
  | 'EVENT_COREFERENCE'
  | 'GROUP_MEMBER'
  | 'IMPLICIT'
  | 'LOCAL';

export type EntityCardFragment = { id: string, name: string, type: EntityType, collection: string, aliases: Array<string>, externalId?: string | null, documentCount: number, mentionCount: number };

export type EntitiesQueryVariables = Exact<{
  filter?: InputMaybe<EntityFilter>;
  orderBy?: InputMaybe<EntityOrder>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type EntitiesQuery = { entities: { totalCount: number, pageInfo: PagingFragment, nodes: Array<EntityCardFragment> } };

export type EntityQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type EntityQuery = { entity?: EntityCardFragment | null };

export type TimelineQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type TimelineQuery = { entity?: { timeline: { totalCount: number, pageInfo: PagingFragment, nodes: Array<
        | Pooled_EventGroup_Fragment
        | Pooled_Fact_Fragment
      > } } | null };

export type EntityDocumentsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type EntityDocumentsQuery = { entity?: { documents: DocumentPageFragment } | null };

export type NeighboursQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  first: Scalars['Int']['input'];
}>;


export type NeighboursQuery = { neighbourhood: { truncated: boolean, entity: { id: string, name: string, type: EntityType }, neighbours: Array<{ entity: { id: string, name: string, type: EntityType }, facts: Array<{ type: string }> }> } };

export type MarkedSentenceFragment = { index: number, start: number, end: number, text: string, mentions: Array<{ id: string, start: number, end: number, type: EntityType, chain: { id: string, name: string, type: EntityType, entity?: { id: string } | null } }>, eventMentions: Array<{ id: string, start: number, end: number, type: string, event: { id: string } }> };

type Claim_Event_Fragment = { id: string, type: string, status: Status, confidence: number, crossSentence: boolean, arguments: Array<{ role: string, name: string, via: Via, chain: { id: string }, entity?: { id: string } | null, date?: { iso: string } | null, money?: { amount: number, currency?: string | null } | null, mention: { id: string, text: string }, namingMention: { id: string }, eventMention?: { id: string, text: string } | null }> };

type Claim_Relation_Fragment = { ended: boolean, review?: Review | null, id: string, type: string, status: Status, confidence: number, crossSentence: boolean, events: Array<{ id: string }>, arguments: Array<{ role: string, name: string, via: Via, chain: { id: string }, entity?: { id: string } | null, date?: { iso: string } | null, money?: { amount: number, currency?: string | null } | null, mention: { id: string, text: string }, namingMention: { id: string }, eventMention?: { id: string, text: string } | null }> };

export type ClaimFragment =
  | Claim_Event_Fragment
  | Claim_Relation_Fragment
;

type Source_Event_Fragment = (
  { evidence: Array<MarkedSentenceFragment>, document: DocumentNameFragment }
  & Claim_Event_Fragment
);

type Source_Relation_Fragment = (
  { evidence: Array<MarkedSentenceFragment>, document: DocumentNameFragment }
  & Claim_Relation_Fragment
);

export type SourceFragment =
  | Source_Event_Fragment
  | Source_Relation_Fragment
;

export type DocumentNameFragment = { id: string, title?: string | null, externalId: string, date?: string | null };

type Pooled_EventGroup_Fragment = { __typename: 'EventGroup', id: string, type: string, status: Status, confidence: number, crossSentence: boolean, disputed: boolean, documentCount: number, firstReported?: string | null, date?: { iso: string } | null, arguments: Array<{ role: string, name: string, entity?: { id: string } | null, date?: { iso: string } | null, money?: { amount: number, currency?: string | null } | null }> };

type Pooled_Fact_Fragment = { __typename: 'Fact', ended: boolean, reviewed: boolean, id: string, type: string, status: Status, confidence: number, crossSentence: boolean, disputed: boolean, documentCount: number, firstReported?: string | null, date?: { iso: string } | null, arguments: Array<{ role: string, name: string, entity?: { id: string } | null, date?: { iso: string } | null, money?: { amount: number, currency?: string | null } | null }> };

export type PooledFragment =
  | Pooled_EventGroup_Fragment
  | Pooled_Fact_Fragment
;

export type FactsQueryVariables = Exact<{
  filter?: InputMaybe<FactFilter>;
  orderBy?: InputMaybe<PooledOrder>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type FactsQuery = { list: { totalCount: number, pageInfo: PagingFragment, nodes: Array<Pooled_Fact_Fragment> } };

export type EventsQueryVariables = Exact<{
  filter?: InputMaybe<EventGroupFilter>;
  orderBy?: InputMaybe<PooledOrder>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type EventsQuery = { list: { totalCount: number, pageInfo: PagingFragment, nodes: Array<Pooled_EventGroup_Fragment> } };

export type FactsOverTimeQueryVariables = Exact<{
  filter?: InputMaybe<FactFilter>;
  unit: CountDimension;
}>;


export type FactsOverTimeQuery = { counts: { groups: Array<{ year?: string | null, month?: string | null, day?: string | null, count: number }> } };

export type EventsOverTimeQueryVariables = Exact<{
  filter?: InputMaybe<EventGroupFilter>;
  unit: CountDimension;
}>;


export type EventsOverTimeQuery = { counts: { groups: Array<{ year?: string | null, month?: string | null, day?: string | null, count: number }> } };

export type EvidenceQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type EvidenceQuery = { node?:
    | { __typename: 'Correction' }
    | { __typename: 'Document' }
    | { __typename: 'Entity' }
    | { __typename: 'EntityChain' }
    | { __typename: 'Event' }
    | { __typename: 'EventGroup', history: Array<{ date?: string | null, status: Status, documentCount: number }>, disagreements: Array<{ role: string, values: Array<{ name: string, documentCount: number }> }>, sources: { totalCount: number, pageInfo: PagingFragment, nodes: Array<Source_Event_Fragment> } }
    | { __typename: 'EventMention' }
    | { __typename: 'Fact', history: Array<{ date?: string | null, status: Status, documentCount: number }>, disagreements: Array<{ role: string, values: Array<{ name: string, documentCount: number }> }>, sources: { totalCount: number, pageInfo: PagingFragment, nodes: Array<Source_Relation_Fragment> } }
    | { __typename: 'Job' }
    | { __typename: 'Mention' }
    | { __typename: 'Relation' }
    | { __typename: 'Sentence' }
   | null };

export type JobProgressFragment = { id: string, name?: string | null, collection: string, state: JobState, createdAt: string, finishedAt?: string | null, total: number, done: number, created: number, replaced: number, updated: number, unchanged: number, superseded: number, failed: number };

export type JobsQueryVariables = Exact<{
  collection?: InputMaybe<Scalars['String']['input']>;
  state?: InputMaybe<JobState>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type JobsQuery = { jobs: { totalCount: number, pageInfo: PagingFragment, nodes: Array<JobProgressFragment> } };

export type FollowJobSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type FollowJobSubscription = { job: JobProgressFragment };

export type JobFailuresQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type JobFailuresQuery = { job?: { errors: { totalCount: number, pageInfo: PagingFragment, nodes: Array<{ index: number, place?: string | null, externalId?: string | null, code: string, message: string, retryable: boolean }> } } | null };

export type CancelJobMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type CancelJobMutation = { result: { userErrors: Array<{ message: string }> } };

export type RetryJobMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type RetryJobMutation = { result: { userErrors: Array<{ message: string }> } };

export type DeleteJobMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type DeleteJobMutation = { result: { userErrors: Array<{ message: string }> } };

export type ReadingFragment = (
  { collection: string, url?: string | null, text: string, sentences: { pageInfo: PagingFragment, nodes: Array<MarkedSentenceFragment> }, relations: { pageInfo: PagingFragment, nodes: Array<(
      { evidence: Array<{ index: number }> }
      & Claim_Relation_Fragment
    )> }, events: { pageInfo: PagingFragment, nodes: Array<(
      { evidence: Array<{ index: number }>, mentions: Array<{ id: string, text: string }> }
      & Claim_Event_Fragment
    )> } }
  & DocumentNameFragment
);

export type ReadTextQueryVariables = Exact<{
  text: Scalars['String']['input'];
  date?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  sentences?: InputMaybe<Scalars['String']['input']>;
  relations?: InputMaybe<Scalars['String']['input']>;
  events?: InputMaybe<Scalars['String']['input']>;
}>;


export type ReadTextQuery = { document: ReadingFragment };

export type ReadDocumentQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
  sentences?: InputMaybe<Scalars['String']['input']>;
  relations?: InputMaybe<Scalars['String']['input']>;
  events?: InputMaybe<Scalars['String']['input']>;
}>;


export type ReadDocumentQuery = { document?: ReadingFragment | null };

export type DocumentPageFragment = { totalCount: number, pageInfo: PagingFragment, nodes: Array<(
    { collection: string, url?: string | null, extracted: boolean }
    & DocumentNameFragment
  )> };

export type DocumentsQueryVariables = Exact<{
  filter?: InputMaybe<DocumentFilter>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type DocumentsQuery = { documents: DocumentPageFragment };

export type StoreDocumentMutationVariables = Exact<{
  input: IngestDocumentInput;
}>;


export type StoreDocumentMutation = { result: { outcome?: IngestOutcome | null, document?: { id: string } | null, userErrors: Array<{ message: string }> } };

export type QueueQueryVariables = Exact<{
  filter?: InputMaybe<RelationFilter>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type QueueQuery = { relations: { totalCount: number, pageInfo: PagingFragment, nodes: Array<Source_Relation_Fragment> } };

export type OneRelationQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type OneRelationQuery = { node?:
    | { __typename: 'Correction' }
    | { __typename: 'Document' }
    | { __typename: 'Entity' }
    | { __typename: 'EntityChain' }
    | { __typename: 'Event' }
    | { __typename: 'EventGroup' }
    | { __typename: 'EventMention' }
    | { __typename: 'Fact' }
    | { __typename: 'Job' }
    | { __typename: 'Mention' }
    | (
      { __typename: 'Relation' }
      & Source_Relation_Fragment
    )
    | { __typename: 'Sentence' }
   | null };

export type DocumentChainsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type DocumentChainsQuery = { document?: { entityChains: { pageInfo: PagingFragment, nodes: Array<{ id: string, name: string, type: EntityType }> } } | null };

export type EntityChainsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type EntityChainsQuery = { entity?: { chains: { totalCount: number, pageInfo: PagingFragment, nodes: Array<{ id: string, name: string, document: DocumentNameFragment, namingMention: { sentence: { text: string } } }> } } | null };

export type CorrectionsQueryVariables = Exact<{
  collection?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type CorrectionsQuery = { corrections: { totalCount: number, pageInfo: PagingFragment, nodes: Array<{ id: string, action: CorrectionAction, description: string, note?: string | null, madeAt: string, inEffect: boolean, collection: string, entity?: { id: string } | null, document?: DocumentNameFragment | null }> } };

export type CorrectedFragment = { correction?: { id: string } | null, userErrors: Array<{ message: string }> };

export type AcceptMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type AcceptMutation = { result: CorrectedFragment };

export type RejectMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type RejectMutation = { result: CorrectedFragment };

export type SetStatusMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  status: Status;
  ended: Scalars['Boolean']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
}>;


export type SetStatusMutation = { result: CorrectedFragment };

export type SetArgumentMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  role: Scalars['String']['input'];
  to: Array<FillerInput> | FillerInput;
  note?: InputMaybe<Scalars['String']['input']>;
}>;


export type SetArgumentMutation = { result: CorrectedFragment };

export type AddRelationMutationVariables = Exact<{
  input: AddRelationInput;
  note?: InputMaybe<Scalars['String']['input']>;
}>;


export type AddRelationMutation = { result: CorrectedFragment };

export type MergeMutationVariables = Exact<{
  into: Scalars['ID']['input'];
  ids: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
}>;


export type MergeMutation = { result: CorrectedFragment };

export type SplitMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  chainIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
}>;


export type SplitMutation = { result: CorrectedFragment };

export type UndoMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type UndoMutation = { result: { userErrors: Array<{ code: UserErrorCode, message: string }> } };

export type SessionQueryVariables = Exact<{ [key: string]: never; }>;


export type SessionQuery = { access: { keyName?: string | null, write: boolean, collections?: Array<string> | null }, ontology: { entityTypes: Array<{ name: EntityType, description: string }>, eventTypes: Array<{ name: string, retired: boolean }>, relationTypes: Array<{ description: string, name: string, wikidata?: string | null, retired: boolean, roles: Array<{ name: string, many: boolean, retired: boolean, types: Array<EntityType> }> }> } };

export type CollectionsQueryVariables = Exact<{ [key: string]: never; }>;


export type CollectionsQuery = { collections: Array<string> };

export type PagingFragment = { hasNextPage: boolean, endCursor?: string | null };

export const EntityCardFragmentDoc = gql`
    fragment EntityCard on Entity {
  id
  name
  type
  collection
  aliases
  externalId
  documentCount
  mentionCount
}
    ` as unknown as DocumentNode<EntityCardFragment, unknown>;
export const ClaimFragmentDoc = gql`
    fragment Claim on Statement {
  id
  type
  status
  confidence
  crossSentence
  arguments {
    role
    name
    via
    chain {
      id
    }
    entity {
      id
    }
    date {
      iso
    }
    money {
      amount
      currency
    }
    mention {
      id
      text
    }
    namingMention {
      id
    }
    eventMention {
      id
      text
    }
  }
  ... on Relation {
    ended
    review
    events {
      id
    }
  }
}
    ` as unknown as DocumentNode<ClaimFragment, unknown>;
export const MarkedSentenceFragmentDoc = gql`
    fragment MarkedSentence on Sentence {
  index
  start
  end
  text
  mentions {
    id
    start
    end
    type
    chain {
      id
      name
      type
      entity {
        id
      }
    }
  }
  eventMentions {
    id
    start
    end
    type
    event {
      id
    }
  }
}
    ` as unknown as DocumentNode<MarkedSentenceFragment, unknown>;
export const DocumentNameFragmentDoc = gql`
    fragment DocumentName on Document {
  id
  title
  externalId
  date
}
    ` as unknown as DocumentNode<DocumentNameFragment, unknown>;
export const SourceFragmentDoc = gql`
    fragment Source on Statement {
  ...Claim
  evidence {
    ...MarkedSentence
  }
  document {
    ...DocumentName
  }
}
    ${ClaimFragmentDoc}
${MarkedSentenceFragmentDoc}
${DocumentNameFragmentDoc}` as unknown as DocumentNode<SourceFragment, unknown>;
export const PooledFragmentDoc = gql`
    fragment Pooled on PooledStatement {
  __typename
  id
  type
  status
  confidence
  crossSentence
  disputed
  documentCount
  firstReported
  date {
    iso
  }
  arguments {
    role
    name
    entity {
      id
    }
    date {
      iso
    }
    money {
      amount
      currency
    }
  }
  ... on Fact {
    ended
    reviewed
  }
}
    ` as unknown as DocumentNode<PooledFragment, unknown>;
export const JobProgressFragmentDoc = gql`
    fragment JobProgress on Job {
  id
  name
  collection
  state
  createdAt
  finishedAt
  total
  done
  created
  replaced
  updated
  unchanged
  superseded
  failed
}
    ` as unknown as DocumentNode<JobProgressFragment, unknown>;
export const PagingFragmentDoc = gql`
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
    ` as unknown as DocumentNode<PagingFragment, unknown>;
export const ReadingFragmentDoc = gql`
    fragment Reading on Document {
  ...DocumentName
  collection
  url
  text
  sentences(first: $first, after: $sentences) {
    pageInfo {
      ...Paging
    }
    nodes {
      ...MarkedSentence
    }
  }
  relations(first: $first, after: $relations) {
    pageInfo {
      ...Paging
    }
    nodes {
      ...Claim
      evidence {
        index
      }
    }
  }
  events(first: $first, after: $events) {
    pageInfo {
      ...Paging
    }
    nodes {
      ...Claim
      evidence {
        index
      }
      mentions {
        id
        text
      }
    }
  }
}
    ${DocumentNameFragmentDoc}
${PagingFragmentDoc}
${MarkedSentenceFragmentDoc}
${ClaimFragmentDoc}` as unknown as DocumentNode<ReadingFragment, unknown>;
export const DocumentPageFragmentDoc = gql`
    fragment DocumentPage on DocumentConnection {
  totalCount
  pageInfo {
    ...Paging
  }
  nodes {
    ...DocumentName
    collection
    url
    extracted
  }
}
    ${PagingFragmentDoc}
${DocumentNameFragmentDoc}` as unknown as DocumentNode<DocumentPageFragment, unknown>;
export const CorrectedFragmentDoc = gql`
    fragment Corrected on CorrectionPayload {
  correction {
    id
  }
  userErrors {
    message
  }
}
    ` as unknown as DocumentNode<CorrectedFragment, unknown>;
export const EntitiesDocument = gql`
    query Entities($filter: EntityFilter, $orderBy: EntityOrder = MOST_MENTIONED, $first: Int!, $after: String) {
  entities(filter: $filter, orderBy: $orderBy, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      ...EntityCard
    }
  }
}
    ${PagingFragmentDoc}
${EntityCardFragmentDoc}` as unknown as DocumentNode<EntitiesQuery, EntitiesQueryVariables>;
export const EntityDocument = gql`
    query Entity($id: ID!) {
  entity(id: $id) {
    ...EntityCard
  }
}
    ${EntityCardFragmentDoc}` as unknown as DocumentNode<EntityQuery, EntityQueryVariables>;
export const TimelineDocument = gql`
    query Timeline($id: ID!, $first: Int!, $after: String) {
  entity(id: $id) {
    timeline(first: $first, after: $after) {
      totalCount
      pageInfo {
        ...Paging
      }
      nodes {
        ...Pooled
      }
    }
  }
}
    ${PagingFragmentDoc}
${PooledFragmentDoc}` as unknown as DocumentNode<TimelineQuery, TimelineQueryVariables>;
export const EntityDocumentsDocument = gql`
    query EntityDocuments($id: ID!, $first: Int!, $after: String) {
  entity(id: $id) {
    documents(first: $first, after: $after) {
      ...DocumentPage
    }
  }
}
    ${DocumentPageFragmentDoc}` as unknown as DocumentNode<EntityDocumentsQuery, EntityDocumentsQueryVariables>;
export const NeighboursDocument = gql`
    query Neighbours($id: ID!, $first: Int!) {
  neighbourhood(entityId: $id, first: $first) {
    truncated
    entity {
      id
      name
      type
    }
    neighbours {
      entity {
        id
        name
        type
      }
      facts {
        type
      }
    }
  }
}
    ` as unknown as DocumentNode<NeighboursQuery, NeighboursQueryVariables>;
export const FactsDocument = gql`
    query Facts($filter: FactFilter, $orderBy: PooledOrder = MOST_REPORTED, $first: Int!, $after: String) {
  list: facts(filter: $filter, orderBy: $orderBy, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      ...Pooled
    }
  }
}
    ${PagingFragmentDoc}
${PooledFragmentDoc}` as unknown as DocumentNode<FactsQuery, FactsQueryVariables>;
export const EventsDocument = gql`
    query Events($filter: EventGroupFilter, $orderBy: PooledOrder = MOST_REPORTED, $first: Int!, $after: String) {
  list: eventGroups(
    filter: $filter
    orderBy: $orderBy
    first: $first
    after: $after
  ) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      ...Pooled
    }
  }
}
    ${PagingFragmentDoc}
${PooledFragmentDoc}` as unknown as DocumentNode<EventsQuery, EventsQueryVariables>;
export const FactsOverTimeDocument = gql`
    query FactsOverTime($filter: FactFilter, $unit: CountDimension!) {
  counts: factCounts(filter: $filter, groupBy: [$unit], first: 10000) {
    groups {
      year
      month
      day
      count
    }
  }
}
    ` as unknown as DocumentNode<FactsOverTimeQuery, FactsOverTimeQueryVariables>;
export const EventsOverTimeDocument = gql`
    query EventsOverTime($filter: EventGroupFilter, $unit: CountDimension!) {
  counts: eventCounts(filter: $filter, groupBy: [$unit], first: 10000) {
    groups {
      year
      month
      day
      count
    }
  }
}
    ` as unknown as DocumentNode<EventsOverTimeQuery, EventsOverTimeQueryVariables>;
export const EvidenceDocument = gql`
    query Evidence($id: ID!, $after: String) {
  node(id: $id) {
    __typename
    ... on PooledStatement {
      history {
        date
        status
        documentCount
      }
      disagreements {
        role
        values {
          name
          documentCount
        }
      }
    }
    ... on Fact {
      sources(first: 5, after: $after) {
        totalCount
        pageInfo {
          ...Paging
        }
        nodes {
          ...Source
        }
      }
    }
    ... on EventGroup {
      sources(first: 5, after: $after) {
        totalCount
        pageInfo {
          ...Paging
        }
        nodes {
          ...Source
        }
      }
    }
  }
}
    ${PagingFragmentDoc}
${SourceFragmentDoc}` as unknown as DocumentNode<EvidenceQuery, EvidenceQueryVariables>;
export const JobsDocument = gql`
    query Jobs($collection: String, $state: JobState, $first: Int!, $after: String) {
  jobs(collection: $collection, state: $state, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      ...JobProgress
    }
  }
}
    ${PagingFragmentDoc}
${JobProgressFragmentDoc}` as unknown as DocumentNode<JobsQuery, JobsQueryVariables>;
export const FollowJobDocument = gql`
    subscription FollowJob($id: ID!) {
  job(id: $id) {
    ...JobProgress
  }
}
    ${JobProgressFragmentDoc}` as unknown as DocumentNode<FollowJobSubscription, FollowJobSubscriptionVariables>;
export const JobFailuresDocument = gql`
    query JobFailures($id: ID!, $first: Int!, $after: String) {
  job(id: $id) {
    errors(first: $first, after: $after) {
      totalCount
      pageInfo {
        ...Paging
      }
      nodes {
        index
        place
        externalId
        code
        message
        retryable
      }
    }
  }
}
    ${PagingFragmentDoc}` as unknown as DocumentNode<JobFailuresQuery, JobFailuresQueryVariables>;
export const CancelJobDocument = gql`
    mutation CancelJob($id: ID!) {
  result: cancelJob(id: $id) {
    userErrors {
      message
    }
  }
}
    ` as unknown as DocumentNode<CancelJobMutation, CancelJobMutationVariables>;
export const RetryJobDocument = gql`
    mutation RetryJob($id: ID!) {
  result: retryJob(id: $id) {
    userErrors {
      message
    }
  }
}
    ` as unknown as DocumentNode<RetryJobMutation, RetryJobMutationVariables>;
export const DeleteJobDocument = gql`
    mutation DeleteJob($id: ID!) {
  result: deleteJob(id: $id) {
    userErrors {
      message
    }
  }
}
    ` as unknown as DocumentNode<DeleteJobMutation, DeleteJobMutationVariables>;
export const ReadTextDocument = gql`
    query ReadText($text: String!, $date: String, $first: Int = 1000, $sentences: String, $relations: String, $events: String) {
  document: extract(text: $text, date: $date) {
    ...Reading
  }
}
    ${ReadingFragmentDoc}` as unknown as DocumentNode<ReadTextQuery, ReadTextQueryVariables>;
export const ReadDocumentDocument = gql`
    query ReadDocument($id: ID!, $first: Int = 250, $sentences: String, $relations: String, $events: String) {
  document(id: $id) {
    ...Reading
  }
}
    ${ReadingFragmentDoc}` as unknown as DocumentNode<ReadDocumentQuery, ReadDocumentQueryVariables>;
export const DocumentsDocument = gql`
    query Documents($filter: DocumentFilter, $first: Int!, $after: String) {
  documents(filter: $filter, first: $first, after: $after) {
    ...DocumentPage
  }
}
    ${DocumentPageFragmentDoc}` as unknown as DocumentNode<DocumentsQuery, DocumentsQueryVariables>;
export const StoreDocumentDocument = gql`
    mutation StoreDocument($input: IngestDocumentInput!) {
  result: ingestDocument(input: $input) {
    outcome
    document {
      id
    }
    userErrors {
      message
    }
  }
}
    ` as unknown as DocumentNode<StoreDocumentMutation, StoreDocumentMutationVariables>;
export const QueueDocument = gql`
    query Queue($filter: RelationFilter, $first: Int!, $after: String) {
  relations(filter: $filter, first: $first, after: $after) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      ...Source
    }
  }
}
    ${PagingFragmentDoc}
${SourceFragmentDoc}` as unknown as DocumentNode<QueueQuery, QueueQueryVariables>;
export const OneRelationDocument = gql`
    query OneRelation($id: ID!) {
  node(id: $id) {
    __typename
    ... on Relation {
      ...Source
    }
  }
}
    ${SourceFragmentDoc}` as unknown as DocumentNode<OneRelationQuery, OneRelationQueryVariables>;
export const DocumentChainsDocument = gql`
    query DocumentChains($id: ID!, $first: Int!, $after: String) {
  document(id: $id) {
    entityChains(first: $first, after: $after) {
      pageInfo {
        ...Paging
      }
      nodes {
        id
        name
        type
      }
    }
  }
}
    ${PagingFragmentDoc}` as unknown as DocumentNode<DocumentChainsQuery, DocumentChainsQueryVariables>;
export const EntityChainsDocument = gql`
    query EntityChains($id: ID!, $first: Int!, $after: String) {
  entity(id: $id) {
    chains(first: $first, after: $after) {
      totalCount
      pageInfo {
        ...Paging
      }
      nodes {
        id
        name
        document {
          ...DocumentName
        }
        namingMention {
          sentence {
            text
          }
        }
      }
    }
  }
}
    ${PagingFragmentDoc}
${DocumentNameFragmentDoc}` as unknown as DocumentNode<EntityChainsQuery, EntityChainsQueryVariables>;
export const CorrectionsDocument = gql`
    query Corrections($collection: String, $first: Int!, $after: String) {
  corrections(
    collection: $collection
    orderBy: NEWEST_FIRST
    first: $first
    after: $after
  ) {
    totalCount
    pageInfo {
      ...Paging
    }
    nodes {
      id
      action
      description
      note
      madeAt
      inEffect
      collection
      entity {
        id
      }
      document {
        ...DocumentName
      }
    }
  }
}
    ${PagingFragmentDoc}
${DocumentNameFragmentDoc}` as unknown as DocumentNode<CorrectionsQuery, CorrectionsQueryVariables>;
export const AcceptDocument = gql`
    mutation Accept($id: ID!) {
  result: acceptRelation(id: $id) {
    ...Corrected
  }
}
    ${CorrectedFragmentDoc}` as unknown as DocumentNode<AcceptMutation, AcceptMutationVariables>;
export const RejectDocument = gql`
    mutation Reject($id: ID!) {
  result: rejectRelation(id: $id) {
    ...Corrected
  }
}
    ${CorrectedFragmentDoc}` as unknown as DocumentNode<RejectMutation, RejectMutationVariables>;
export const SetStatusDocument = gql`
    mutation SetStatus($id: ID!, $status: Status!, $ended: Boolean!, $note: String) {
  result: setRelationStatus(id: $id, status: $status, ended: $ended, note: $note) {
    ...Corrected
  }
}
    ${CorrectedFragmentDoc}` as unknown as DocumentNode<SetStatusMutation, SetStatusMutationVariables>;
export const SetArgumentDocument = gql`
    mutation SetArgument($id: ID!, $role: String!, $to: [FillerInput!]!, $note: String) {
  result: setRelationArgument(id: $id, role: $role, to: $to, note: $note) {
    ...Corrected
  }
}
    ${CorrectedFragmentDoc}` as unknown as DocumentNode<SetArgumentMutation, SetArgumentMutationVariables>;
export const AddRelationDocument = gql`
    mutation AddRelation($input: AddRelationInput!, $note: String) {
  result: addRelation(input: $input, note: $note) {
    ...Corrected
  }
}
    ${CorrectedFragmentDoc}` as unknown as DocumentNode<AddRelationMutation, AddRelationMutationVariables>;
export const MergeDocument = gql`
    mutation Merge($into: ID!, $ids: [ID!]!) {
  result: mergeEntities(into: $into, ids: $ids) {
    ...Corrected
  }
}
    ${CorrectedFragmentDoc}` as unknown as DocumentNode<MergeMutation, MergeMutationVariables>;
export const SplitDocument = gql`
    mutation Split($id: ID!, $chainIds: [ID!]!) {
  result: splitEntity(id: $id, chainIds: $chainIds) {
    ...Corrected
  }
}
    ${CorrectedFragmentDoc}` as unknown as DocumentNode<SplitMutation, SplitMutationVariables>;
export const UndoDocument = gql`
    mutation Undo($id: ID!) {
  result: undoCorrection(id: $id) {
    userErrors {
      code
      message
    }
  }
}
    ` as unknown as DocumentNode<UndoMutation, UndoMutationVariables>;
export const SessionDocument = gql`
    query Session {
  access {
    keyName
    write
    collections
  }
  ontology {
    entityTypes {
      name
      description
    }
    eventTypes {
      name
      retired
    }
    relationTypes {
      description
      name
      wikidata
      retired
      roles {
        name
        many
        retired
        types
      }
    }
  }
}
    ` as unknown as DocumentNode<SessionQuery, SessionQueryVariables>;
export const CollectionsDocument = gql`
    query Collections {
  collections
}
    ` as unknown as DocumentNode<CollectionsQuery, CollectionsQueryVariables>;