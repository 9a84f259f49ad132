import { Field, ID, InterfaceType } from "type-graphql";
import { typeOfRecord } from "./typeOfRecord.js";

@InterfaceType({ description: "Something that `node(id)` can fetch.", resolveType: typeOfRecord })
export abstract class Node {
  @Field(() => ID, { description: "Made from content, so the same input gives the same id on any store." })
  id!: string;
}
