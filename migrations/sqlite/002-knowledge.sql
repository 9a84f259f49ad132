-- The plain names go to the views for BI tools.
ALTER TABLE documents RENAME TO stored_documents;
ALTER TABLE texts RENAME TO stored_texts;
ALTER TABLE sentences RENAME TO stored_sentences;
ALTER TABLE mentions RENAME TO stored_mentions;
ALTER TABLE event_mentions RENAME TO stored_event_mentions;
ALTER TABLE entity_chains RENAME TO stored_entity_chains;
ALTER TABLE events RENAME TO stored_events;
ALTER TABLE relations RENAME TO stored_relations;
ALTER TABLE documents_words RENAME TO stored_documents_words;
ALTER TABLE sentences_words RENAME TO stored_sentences_words;
ALTER TABLE entity_chains_words RENAME TO stored_entity_chains_words;

-- What was read before is linked to nothing. As stale documents, `throughline reextract` takes them up.
UPDATE stored_documents SET record = json_set(record, '$.modelVersion', 'unlinked') WHERE model_version IS NOT NULL;

ALTER TABLE stored_entity_chains ADD COLUMN entity_id TEXT AS (record ->> 'entityId');
ALTER TABLE stored_entity_chains ADD COLUMN variant TEXT AS (record ->> 'variant');
CREATE INDEX entity_chains_by_entity ON stored_entity_chains (entity_id, id) WHERE entity_id IS NOT NULL;
CREATE INDEX entity_chains_by_variant ON stored_entity_chains (variant) WHERE variant IS NOT NULL;

ALTER TABLE stored_events ADD COLUMN event_group_id TEXT AS (record ->> 'eventGroupId');
ALTER TABLE stored_events ADD COLUMN variant TEXT AS (record ->> 'variant');
CREATE INDEX events_by_group ON stored_events (event_group_id, id) WHERE event_group_id IS NOT NULL;
CREATE INDEX events_by_variant ON stored_events (variant) WHERE variant IS NOT NULL;

ALTER TABLE stored_relations ADD COLUMN fact_id TEXT AS (record ->> 'factId');
ALTER TABLE stored_relations ADD COLUMN variant TEXT AS (record ->> 'variant');
ALTER TABLE stored_relations ADD COLUMN reviewed INTEGER AS (record ->> 'review' IS NOT NULL);
CREATE INDEX relations_by_fact ON stored_relations (fact_id, id) WHERE fact_id IS NOT NULL;
CREATE INDEX relations_by_variant ON stored_relations (variant) WHERE variant IS NOT NULL;

-- The columns of these tables are written with the record. An id is its own sort key.
CREATE TABLE stored_entities (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  sort_key TEXT AS (id),
  rank_key TEXT NOT NULL,
  collection TEXT NOT NULL,
  type TEXT NOT NULL,
  external_id TEXT,
  document_count INTEGER NOT NULL,
  fact_count_key TEXT,
  event_count_key TEXT,
  fact_place_count_key TEXT,
  event_place_count_key TEXT,
  words TEXT NOT NULL,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX entities_by_rank ON stored_entities (rank_key, collection, type);
CREATE INDEX entities_by_fact_count ON stored_entities (fact_count_key, collection) WHERE fact_count_key IS NOT NULL;
CREATE INDEX entities_by_event_count ON stored_entities (event_count_key, collection) WHERE event_count_key IS NOT NULL;
CREATE INDEX entities_by_fact_place_count ON stored_entities (fact_place_count_key, collection) WHERE fact_place_count_key IS NOT NULL;
CREATE INDEX entities_by_event_place_count ON stored_entities (event_place_count_key, collection) WHERE event_place_count_key IS NOT NULL;
CREATE INDEX entities_by_external_id ON stored_entities (external_id) WHERE external_id IS NOT NULL;

CREATE VIRTUAL TABLE stored_entities_words
  USING fts5 (words, content = '', contentless_delete = 1, detail = none, tokenize = 'ascii');
CREATE TRIGGER entities_inserted AFTER INSERT ON stored_entities
  BEGIN INSERT INTO stored_entities_words (rowid, words) VALUES (new.number, new.words); END;
CREATE TRIGGER entities_updated AFTER UPDATE ON stored_entities WHEN new.words <> old.words
  BEGIN UPDATE stored_entities_words SET words = new.words WHERE rowid = new.number; END;
CREATE TRIGGER entities_deleted AFTER DELETE ON stored_entities
  BEGIN DELETE FROM stored_entities_words WHERE rowid = old.number; END;

CREATE TABLE stored_facts (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  sort_key TEXT AS (id),
  rank_key TEXT NOT NULL,
  date_key TEXT,
  collection TEXT NOT NULL,
  type TEXT NOT NULL,
  status TEXT NOT NULL,
  confidence REAL NOT NULL,
  cross_sentence INTEGER NOT NULL,
  ended INTEGER NOT NULL,
  reviewed INTEGER NOT NULL,
  disputed INTEGER NOT NULL,
  document_count INTEGER NOT NULL,
  date_earliest TEXT,
  date_latest TEXT,
  day TEXT,
  month TEXT,
  year TEXT,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX facts_by_rank ON stored_facts (rank_key, collection, type, cross_sentence);
CREATE INDEX facts_by_type ON stored_facts (type, id, collection, status, cross_sentence, confidence);
CREATE INDEX facts_by_date ON stored_facts (date_key) WHERE date_key IS NOT NULL;
CREATE INDEX facts_by_period ON stored_facts (year, month, day, collection, type, status) WHERE year IS NOT NULL;

CREATE TABLE stored_event_groups (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  sort_key TEXT AS (id),
  rank_key TEXT NOT NULL,
  date_key TEXT,
  collection TEXT NOT NULL,
  type TEXT NOT NULL,
  status TEXT NOT NULL,
  confidence REAL NOT NULL,
  cross_sentence INTEGER NOT NULL,
  ended INTEGER NOT NULL,
  reviewed INTEGER NOT NULL,
  disputed INTEGER NOT NULL,
  document_count INTEGER NOT NULL,
  date_earliest TEXT,
  date_latest TEXT,
  day TEXT,
  month TEXT,
  year TEXT,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX event_groups_by_rank ON stored_event_groups (rank_key, collection, type, cross_sentence);
CREATE INDEX event_groups_by_type ON stored_event_groups (type, id, collection, status, cross_sentence, confidence);
CREATE INDEX event_groups_by_date ON stored_event_groups (date_key) WHERE date_key IS NOT NULL;
CREATE INDEX event_groups_by_period ON stored_event_groups (year, month, day, collection, type, status) WHERE year IS NOT NULL;

-- The entities among the arguments of each fact and event group.
CREATE TABLE stored_participants (
  kind TEXT NOT NULL,
  entity_id TEXT NOT NULL,
  owner_id TEXT NOT NULL,
  role TEXT NOT NULL,
  place INTEGER NOT NULL,
  PRIMARY KEY (owner_id, entity_id, role)
) STRICT, WITHOUT ROWID;
CREATE INDEX participants_by_entity ON stored_participants (kind, entity_id, place);

CREATE TABLE stored_corrections (
  id TEXT NOT NULL UNIQUE,
  sort_key TEXT NOT NULL UNIQUE,
  collection TEXT NOT NULL,
  record TEXT NOT NULL
) STRICT;

CREATE TABLE stored_censuses (
  id TEXT NOT NULL UNIQUE,
  sort_key TEXT NOT NULL UNIQUE,
  collection TEXT NOT NULL,
  record TEXT NOT NULL
) STRICT;

CREATE TABLE stored_memos (id TEXT NOT NULL UNIQUE, record TEXT NOT NULL) STRICT;

CREATE TABLE stored_feed (number INTEGER PRIMARY KEY, collection TEXT NOT NULL, record TEXT NOT NULL) STRICT;
CREATE INDEX feed_by_collection ON stored_feed (collection);
