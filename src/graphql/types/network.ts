import { Field, Int, ObjectType } from "type-graphql";
import { Entity } from "./entity.js";
import { Fact } from "./pooledStatement.js";

@ObjectType({ description: "An entity near another.", simpleResolvers: true })
export class Neighbour {
  @Field(() => Entity, { description: "The entity." })
  entity!: Entity;

  @Field(() => Int, { description: "How many facts lie between it and the centre." })
  distance!: number;

  @Field(() => [Fact], { description: "The facts that join it to the entities one step nearer." })
  facts!: Fact[];
}

@ObjectType({ description: "The entities around one.", simpleResolvers: true })
export class Neighbourhood {
  @Field(() => Entity, { description: "The entity at the centre." })
  entity!: Entity;

  @Field(() => [Neighbour], { description: "By distance, and then those with the most facts first." })
  neighbours!: Neighbour[];

  @Field(() => Boolean, { description: "Whether there are more than `first`." })
  truncated!: boolean;
}

@ObjectType({ description: "Two entities that are arguments of the same facts.", simpleResolvers: true })
export class PathStep {
  @Field(() => Entity, { description: "The one nearer to the start." })
  from!: Entity;

  @Field(() => Entity, { description: "The one nearer to the end." })
  to!: Entity;

  @Field(() => [Fact], { description: "The facts that join them." })
  facts!: Fact[];
}

@ObjectType({ description: "A way from one entity to another.", simpleResolvers: true })
export class Path {
  @Field(() => Int, { description: "How many steps it has." })
  length!: number;

  @Field(() => [Entity], { description: "The entities on it, both ends included." })
  entities!: Entity[];

  @Field(() => [PathStep], { description: "Its steps, in order." })
  steps!: PathStep[];
}
