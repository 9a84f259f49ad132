import { Field, InputType } from "type-graphql";

@InputType({ description: "One argument that has both the role and the name, where given." })
export class ArgumentFilter {
  @Field(() => String, { nullable: true, description: "One of the roles in `ontology`." })
  role?: string | null;

  @Field(() => String, { nullable: true, description: "Words that are all in the argument's name." })
  name?: string | null;
}
