import { Field, ID, ObjectType } from "type-graphql";
import { ChangeKind, ChangeOperation } from "./knowledgeEnums.js";
import { Node } from "./node.js";

@ObjectType({ description: "Something was created, updated or deleted.", simpleResolvers: true })
export class Change {
  @Field(() => String, { description: "Pass it as `after` to go on from this change." })
  cursor!: string;

  @Field(() => ChangeOperation, { description: "What happened." })
  operation!: string;

  @Field(() => ChangeKind, { description: "To what kind of thing." })
  kind!: string;

  @Field(() => ID, { description: "The id of the thing." })
  nodeId!: string;

  @Field(() => Node, { nullable: true, description: "The thing as it is now; null once it has been deleted." })
  node!: Node | null;

  @Field(() => String, { description: "Its collection." })
  collection!: string;

  @Field(() => String, { description: "When it happened, as an ISO 8601 date-time." })
  at!: string;
}

@ObjectType({ description: "A page of changes, in the order of their commits.", simpleResolvers: true })
export class ChangePage {
  @Field(() => [Change], { description: "The changes." })
  nodes!: Change[];

  @Field(() => String, { description: "Pass it as `after` next time, even if this page is empty." })
  cursor!: string;

  @Field(() => Boolean, { description: "Whether more changes are waiting." })
  hasMore!: boolean;
}
