// The one constraint is on the label Throughline, so it binds nobody else's nodes.
// Two processes may run a migration at once: each statement must be safe to repeat.
CREATE CONSTRAINT throughline_id IF NOT EXISTS FOR (n:Throughline) REQUIRE n.id IS UNIQUE;
CREATE INDEX throughline_sort_key IF NOT EXISTS FOR (n:Throughline) ON (n.sortKey);
CREATE INDEX throughline_document_collection IF NOT EXISTS FOR (n:Document) ON (n.collection, n.sortKey);
CREATE INDEX throughline_document_external_id IF NOT EXISTS FOR (n:Document) ON (n.externalId, n.sortKey);
CREATE INDEX throughline_entity_chain_collection IF NOT EXISTS FOR (n:EntityChain) ON (n.collection, n.sortKey);
CREATE INDEX throughline_entity_chain_type IF NOT EXISTS FOR (n:EntityChain) ON (n.type, n.sortKey);
CREATE INDEX throughline_event_collection IF NOT EXISTS FOR (n:Event) ON (n.collection, n.sortKey);
CREATE INDEX throughline_event_type IF NOT EXISTS FOR (n:Event) ON (n.type, n.sortKey);
CREATE INDEX throughline_relation_collection IF NOT EXISTS FOR (n:Relation) ON (n.collection, n.sortKey);
CREATE INDEX throughline_relation_type IF NOT EXISTS FOR (n:Relation) ON (n.type, n.sortKey);
CREATE FULLTEXT INDEX throughline_words IF NOT EXISTS
  FOR (n:Throughline) ON EACH [n.documentWords, n.sentenceWords, n.nameWords]
  OPTIONS { indexConfig: { `fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false } };
