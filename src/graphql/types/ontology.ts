import { Field, ObjectType } from "type-graphql";
import { EntityType } from "./enums.js";

@ObjectType({ description: "A type of entity." })
export class EntityTypeInfo {
  @Field(() => EntityType, { description: "The type." })
  name!: string;

  @Field(() => String, { description: "What it covers." })
  description!: string;
}

@ObjectType({ description: "A type of event." })
export class EventType {
  @Field(() => String, { description: "Such as `Life.Marry`." })
  name!: string;

  @Field(() => String, { description: "What it covers." })
  description!: string;

  @Field(() => [String], { description: "The roles of its arguments." })
  roles!: readonly string[];

  @Field(() => String, { nullable: true, description: "The pack that it comes from; null where it is built in." })
  pack!: string | null;

  @Field(() => Boolean, { description: "Whether its pack was dropped or no longer has it. Stale documents may." })
  retired!: boolean;
}

@ObjectType({ description: "A role of a type of relation." })
export class RelationRole {
  @Field(() => String, { description: "Such as `buyer`." })
  name!: string;

  @Field(() => [EntityType], { description: "The types of entity that may fill it." })
  types!: readonly string[];

  @Field(() => Boolean, { description: "Whether it must be filled; see `RelationType.anyRequired`." })
  required!: boolean;

  @Field(() => Boolean, { description: "Whether one relation may have several arguments in this role." })
  many!: boolean;

  @Field(() => Boolean, { description: "Whether only an earlier version of its pack has it. Stale documents may." })
  retired!: boolean;
}

@ObjectType({ description: "A type of relation." })
export class RelationType {
  @Field(() => String, { description: "Such as `marriage`." })
  name!: string;

  @Field(() => String, { description: "What it says." })
  description!: string;

  @Field(() => [RelationRole], { description: "The roles of its arguments." })
  roles!: RelationRole[];

  @Field(() => Boolean, { description: "Whether one of the required roles is enough." })
  anyRequired!: boolean;

  @Field(() => String, {
    nullable: true,
    description: "The Wikidata property, for the types that are read only with `wikidata: true`.",
  })
  wikidata!: string | null;

  @Field(() => String, { nullable: true, description: "The pack that it comes from; null where it is built in." })
  pack!: string | null;

  @Field(() => Boolean, { description: "Whether its pack was dropped or no longer has it. Stale documents may." })
  retired!: boolean;
}

@ObjectType({ description: "An ontology pack: a user's own types of events and relations." })
export class Pack {
  @Field(() => String, { description: "Such as `recalls`." })
  name!: string;

  @Field(() => String, { description: "What it covers." })
  description!: string;

  @Field(() => String, { description: "A hash of its content, as in `Document.modelVersion`." })
  version!: string;
}

@ObjectType({ description: "All that can be found in a text." })
export class Ontology {
  @Field(() => [EntityTypeInfo], { description: "The types of mentions and chains." })
  entityTypes!: EntityTypeInfo[];

  @Field(() => [EventType], { description: "The types of events." })
  eventTypes!: readonly EventType[];

  @Field(() => [RelationType], { description: "The types of relations." })
  relationTypes!: RelationType[];

  @Field(() => [Pack], { description: "The packs with which the store's documents are read." })
  packs!: Pack[];
}
