import { Field, ObjectType } from "type-graphql";

@ObjectType({ description: "What the caller may do." })
export class Access {
  @Field(() => String, { nullable: true, description: "The name of the caller's key; null where none is needed." })
  keyName!: string | null;

  @Field(() => Boolean, { description: "Whether it may change what is stored, and run the model." })
  write!: boolean;

  @Field(() => [String], { nullable: true, description: "The collections to which it is limited; null for all." })
  collections!: readonly string[] | null;
}
