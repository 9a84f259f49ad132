import { Field, ID, InputType } from "type-graphql";

@InputType({ description: "One argument that meets all that is given." })
export class ArgumentFilter {
  @Field(() => String, { nullable: true, description: "One of the roles in `ontology`." })
  role?: string | null;

  @Field(() => String, { nullable: true, description: "Words that are all in the argument's name." })
  name?: string | null;

  @Field(() => ID, { nullable: true, description: "The id of the argument's entity." })
  entityId?: string | null;
}
