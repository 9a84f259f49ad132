import { Field, Int, ObjectType } from "type-graphql";
import { Device } from "./enums.js";

@ObjectType({ description: "What this server runs on." })
export class Server {
  @Field(() => String, { description: "Made from the model's files, so it changes whenever they do." })
  modelVersion!: string;

  @Field(() => Device, { description: "The device that is really in use." })
  device!: string;

  @Field(() => String, { description: "Which store is in use, and where it is." })
  store!: string;

  @Field(() => Int, { description: "The longest text that is read, in code points." })
  maxCharacters!: number;
}
