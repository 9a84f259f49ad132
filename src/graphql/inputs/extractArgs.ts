import { ArgsType, Field, InputType } from "type-graphql";
import { MAX_CHARACTERS } from "../../text/checkText.js";

/** What a reading depends on: the arguments of `extract`, and the first fields of `IngestDocumentInput`. */
@InputType()
@ArgsType()
export class ExtractArgs {
  @Field(() => String, { description: `English text of at most ${MAX_CHARACTERS} characters.` })
  text!: string;

  @Field(() => String, {
    nullable: true,
    description:
      "The day it was written, as an ISO 8601 date or date-time. Without it, relative dates are left unresolved.",
  })
  date?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    defaultValue: false,
    description: "Whether to read the Wikidata properties too.",
  })
  wikidata?: boolean | null;
}
