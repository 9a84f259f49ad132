import { Field, ObjectType } from "type-graphql";
import { UserErrorCode } from "./enums.js";

@ObjectType({ description: "Why a mutation was refused." })
export class UserError {
  @Field(() => UserErrorCode, { description: "For programs." })
  code!: string;

  @Field(() => String, { nullable: true, description: "The input field at fault, where there is one." })
  field!: string | null;

  @Field(() => String, { description: "The cause and the remedy, for people." })
  message!: string;
}
