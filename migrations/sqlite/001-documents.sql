-- Each row holds its record as JSON. The generated columns are the fields that filters test.
-- `number` is the row's id in the word index, which holds only what `indexedWords` gives.

CREATE TABLE documents (
  number INTEGER PRIMARY KEY,
  sort_key TEXT NOT NULL UNIQUE,
  record TEXT NOT NULL,
  id TEXT NOT NULL UNIQUE AS (record ->> 'id') STORED,
  collection TEXT AS (record ->> 'collection') STORED,
  external_id TEXT AS (record ->> 'externalId') STORED,
  date TEXT AS (record ->> 'date') STORED,
  model_version TEXT AS (record ->> 'modelVersion') STORED
) STRICT;
CREATE INDEX documents_by_collection ON documents (collection, sort_key);
CREATE INDEX documents_by_external_id ON documents (external_id);

CREATE TABLE texts (
  document_id TEXT PRIMARY KEY REFERENCES documents (id) ON DELETE CASCADE,
  text TEXT NOT NULL
) STRICT;

CREATE TABLE sentences (
  number INTEGER PRIMARY KEY,
  sort_key TEXT NOT NULL UNIQUE,
  record TEXT NOT NULL,
  id TEXT NOT NULL UNIQUE AS (record ->> 'id') STORED,
  collection TEXT AS (record ->> 'collection')
) STRICT;

CREATE TABLE mentions (
  sort_key TEXT NOT NULL UNIQUE,
  record TEXT NOT NULL,
  id TEXT NOT NULL UNIQUE AS (record ->> 'id') STORED,
  collection TEXT AS (record ->> 'collection')
) STRICT;

CREATE TABLE event_mentions (
  sort_key TEXT NOT NULL UNIQUE,
  record TEXT NOT NULL,
  id TEXT NOT NULL UNIQUE AS (record ->> 'id') STORED,
  collection TEXT AS (record ->> 'collection')
) STRICT;

CREATE TABLE entity_chains (
  number INTEGER PRIMARY KEY,
  sort_key TEXT NOT NULL UNIQUE,
  id TEXT NOT NULL UNIQUE AS (record ->> 'id') STORED,
  collection TEXT AS (record ->> 'collection') STORED,
  type TEXT AS (record ->> 'type') STORED,
  named INTEGER AS (record ->> 'named') STORED,
  confidence REAL AS (record ->> 'confidence') STORED,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX entity_chains_by_collection ON entity_chains (collection, sort_key);
CREATE INDEX entity_chains_by_type ON entity_chains (type, sort_key);

CREATE TABLE events (
  sort_key TEXT NOT NULL UNIQUE,
  id TEXT NOT NULL UNIQUE AS (record ->> 'id') STORED,
  collection TEXT AS (record ->> 'collection') STORED,
  type TEXT AS (record ->> 'type') STORED,
  generic INTEGER AS (record ->> 'generic') STORED,
  status TEXT AS (record ->> 'status') STORED,
  confidence REAL AS (record ->> 'confidence') STORED,
  cross_sentence INTEGER AS (record ->> 'crossSentence') STORED,
  date_earliest TEXT AS (record ->> '$.date.earliest') STORED,
  date_latest TEXT AS (record ->> '$.date.latest') STORED,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX events_by_collection ON events (collection, sort_key);
CREATE INDEX events_by_type ON events (type, sort_key);

CREATE TABLE relations (
  sort_key TEXT NOT NULL UNIQUE,
  id TEXT NOT NULL UNIQUE AS (record ->> 'id') STORED,
  collection TEXT AS (record ->> 'collection') STORED,
  type TEXT AS (record ->> 'type') STORED,
  ended INTEGER AS (record ->> 'ended') STORED,
  status TEXT AS (record ->> 'status') STORED,
  confidence REAL AS (record ->> 'confidence') STORED,
  cross_sentence INTEGER AS (record ->> 'crossSentence') STORED,
  date_earliest TEXT AS (record ->> '$.date.earliest') STORED,
  date_latest TEXT AS (record ->> '$.date.latest') STORED,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX relations_by_collection ON relations (collection, sort_key);
CREATE INDEX relations_by_type ON relations (type, sort_key);

CREATE VIRTUAL TABLE documents_words
  USING fts5 (words, content = '', contentless_delete = 1, detail = none, tokenize = 'ascii');
CREATE VIRTUAL TABLE sentences_words
  USING fts5 (words, content = '', contentless_delete = 1, detail = none, tokenize = 'ascii');
CREATE VIRTUAL TABLE entity_chains_words
  USING fts5 (words, content = '', contentless_delete = 1, detail = none, tokenize = 'ascii');

CREATE TRIGGER documents_deleted AFTER DELETE ON documents
  BEGIN DELETE FROM documents_words WHERE rowid = old.number; END;
CREATE TRIGGER sentences_deleted AFTER DELETE ON sentences
  BEGIN DELETE FROM sentences_words WHERE rowid = old.number; END;
CREATE TRIGGER entity_chains_deleted AFTER DELETE ON entity_chains
  BEGIN DELETE FROM entity_chains_words WHERE rowid = old.number; END;
