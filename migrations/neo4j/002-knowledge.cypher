CREATE INDEX throughline_variant IF NOT EXISTS FOR (n:Throughline) ON (n.variant);
CREATE INDEX throughline_entity_rank IF NOT EXISTS FOR (n:Entity) ON (n.rankKey);
CREATE INDEX throughline_entity_external_id IF NOT EXISTS FOR (n:Entity) ON (n.externalId);
CREATE INDEX throughline_fact_rank IF NOT EXISTS FOR (n:Fact) ON (n.rankKey);
CREATE INDEX throughline_fact_date IF NOT EXISTS FOR (n:Fact) ON (n.dateKey);
CREATE INDEX throughline_fact_type IF NOT EXISTS FOR (n:Fact) ON (n.type, n.sortKey);
CREATE INDEX throughline_event_group_rank IF NOT EXISTS FOR (n:EventGroup) ON (n.rankKey);
CREATE INDEX throughline_event_group_date IF NOT EXISTS FOR (n:EventGroup) ON (n.dateKey);
CREATE INDEX throughline_event_group_type IF NOT EXISTS FOR (n:EventGroup) ON (n.type, n.sortKey);
CREATE INDEX throughline_entity_fact_count IF NOT EXISTS FOR (n:Entity) ON (n.factCountKey);
CREATE INDEX throughline_entity_event_count IF NOT EXISTS FOR (n:Entity) ON (n.eventCountKey);
CREATE INDEX throughline_entity_fact_place_count IF NOT EXISTS FOR (n:Entity) ON (n.factPlaceCountKey);
CREATE INDEX throughline_entity_event_place_count IF NOT EXISTS FOR (n:Entity) ON (n.eventPlaceCountKey);
CREATE INDEX throughline_fact_day IF NOT EXISTS FOR (n:Fact) ON (n.day, n.collection);
CREATE INDEX throughline_fact_month IF NOT EXISTS FOR (n:Fact) ON (n.month, n.collection);
CREATE INDEX throughline_fact_year IF NOT EXISTS FOR (n:Fact) ON (n.year, n.collection);
CREATE INDEX throughline_event_group_day IF NOT EXISTS FOR (n:EventGroup) ON (n.day, n.collection);
CREATE INDEX throughline_event_group_month IF NOT EXISTS FOR (n:EventGroup) ON (n.month, n.collection);
CREATE INDEX throughline_event_group_year IF NOT EXISTS FOR (n:EventGroup) ON (n.year, n.collection);
CREATE INDEX throughline_feed IF NOT EXISTS FOR (n:ThroughlineFeed) ON (n.number);
CREATE INDEX throughline_feed_collection IF NOT EXISTS FOR (n:ThroughlineFeed) ON (n.collection, n.number);
CREATE FULLTEXT INDEX throughline_entity_words IF NOT EXISTS FOR (n:Throughline) ON EACH [n.entityWords]
  OPTIONS { indexConfig: { `fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false } };
// What was read before is linked to nothing. As stale documents, `throughline reextract` takes them up.
MATCH (d:Throughline:Document) WHERE d.modelVersion IS NOT NULL AND NOT EXISTS { (:ThroughlineFeed) }
SET d.modelVersion = 'unlinked';
