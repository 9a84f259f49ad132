// Everything is declared on the label Throughline, so that other nodes in the database are neither indexed nor bound.
// Two processes may run a migration at once: each statement must be safe to repeat.
CREATE CONSTRAINT throughline_id IF NOT EXISTS FOR (n:Throughline) REQUIRE n.id IS UNIQUE;
CREATE INDEX throughline_sort_key IF NOT EXISTS FOR (n:Throughline) ON (n.sortKey);
CREATE INDEX throughline_type IF NOT EXISTS FOR (n:Throughline) ON (n.type, n.sortKey);
CREATE INDEX throughline_collection IF NOT EXISTS FOR (n:Throughline) ON (n.collection, n.sortKey);
CREATE INDEX throughline_external_id IF NOT EXISTS FOR (n:Throughline) ON (n.externalId);
CREATE FULLTEXT INDEX throughline_words IF NOT EXISTS
  FOR (n:Throughline) ON EACH [n.documentWords, n.sentenceWords, n.nameWords]
  OPTIONS { indexConfig: { `fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false } };
