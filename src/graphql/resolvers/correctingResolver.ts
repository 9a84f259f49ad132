import { Arg, Ctx, ID, Mutation, Resolver } from "type-graphql";
import type * as graph from "../../extraction/documentGraph.js";
import type { Corrector } from "../../knowledge/corrections/corrector.js";
import type { Correction } from "../../knowledge/corrections/edit.js";
import type { Context } from "../context.js";
import { AddRelationInput, FillerInput } from "../inputs/correctionInputs.js";
import { Status } from "../types/enums.js";
import { CorrectionPayload, UndoCorrectionPayload } from "../types/payloads.js";
import { payload } from "./payload.js";

type Given = string | null | undefined;
type Result = Promise<CorrectionPayload>;

const IdArg = (description: string): ReturnType<typeof Arg> => Arg("id", () => ID, { description });
const NoteArg = (): ReturnType<typeof Arg> =>
  Arg("note", () => String, { nullable: true, description: "Why, or by whom. It is kept with the correction." });
const Correcting = (description: string): ReturnType<typeof Mutation> =>
  Mutation(() => CorrectionPayload, { description });

@Resolver()
export class CorrectingResolver {
  @Correcting("Makes entities of one collection one, also for the documents still to come.")
  mergeEntities(
    @Ctx() context: Context,
    @Arg("into", () => ID, { description: "The entity that stays." }) into: string,
    @Arg("ids", () => [ID], { description: "The entities that become part of it." }) ids: string[],
    @NoteArg() note: Given,
  ): Result {
    return correct(context, (corrector) => corrector.mergeEntities(into, ids, note));
  }

  @Correcting("Makes a new entity of some of an entity's chains.")
  splitEntity(
    @Ctx() context: Context,
    @IdArg("The entity.") id: string,
    @Arg("chainIds", () => [ID], { description: "The chains that are about something else." }) chainIds: string[],
    @NoteArg() note: Given,
  ): Result {
    return correct(context, (corrector) => corrector.splitEntity(id, chainIds, note));
  }

  @Correcting("Names an entity. The names in its documents stay as aliases.")
  setEntityName(
    @Ctx() context: Context,
    @IdArg("The entity.") id: string,
    @Arg("name", () => String, { nullable: true, description: "Null goes back to the documents' name." }) name: Given,
    @NoteArg() note: Given,
  ): Result {
    return correct(context, (corrector) => corrector.setEntityName(id, name ?? null, note));
  }

  @Correcting("Ties an entity to a record elsewhere. No two entities of a collection can be given the same.")
  setEntityExternalId(
    @Ctx() context: Context,
    @IdArg("The entity.") id: string,
    @Arg("externalId", () => String, {
      nullable: true,
      description: "A Wikidata QID such as `Q42`, a URI, or any key. Null clears it.",
    })
    externalId: Given,
    @NoteArg() note: Given,
  ): Result {
    return correct(context, (corrector) => corrector.setEntityExternalId(id, externalId ?? null, note));
  }

  @Correcting("Confirms a relation: its confidence becomes 1, and a new model does not change it.")
  acceptRelation(@Ctx() context: Context, @IdArg("The relation.") id: string, @NoteArg() note: Given): Result {
    return correct(context, (corrector) => corrector.acceptRelation(id, note));
  }

  @Correcting("Removes a relation from its document and from its fact.")
  rejectRelation(@Ctx() context: Context, @IdArg("The relation.") id: string, @NoteArg() note: Given): Result {
    return correct(context, (corrector) => corrector.rejectRelation(id, note));
  }

  @Correcting("Adds a relation to a document.")
  addRelation(
    @Ctx() context: Context,
    @Arg("input", () => AddRelationInput, { description: "The relation." }) input: AddRelationInput,
    @NoteArg() note: Given,
  ): Result {
    return correct(context, (corrector) => corrector.addRelation(input, note));
  }

  @Correcting("Changes a relation's status, and confirms the rest of it.")
  setRelationStatus(
    @Ctx() context: Context,
    @IdArg("The relation.") id: string,
    @Arg("status", () => Status, { description: "How far the text stands behind it." }) status: graph.Status,
    @Arg("ended", () => Boolean, { nullable: true, description: "Whether it is over. Null leaves that as it is." })
    ended: boolean | null | undefined,
    @NoteArg() note: Given,
  ): Result {
    return correct(context, (corrector) => corrector.setRelationStatus(id, status, ended ?? null, note));
  }

  @Correcting("Changes what fills one role of a relation, and confirms the rest of it.")
  setRelationArgument(
    @Ctx() context: Context,
    @IdArg("The relation.") id: string,
    @Arg("role", () => String, { description: "The role." }) role: string,
    @Arg("to", () => [FillerInput], {
      description: "All that fills it from now on: both spouses, say. An empty list clears it.",
    })
    to: FillerInput[],
    @NoteArg() note: Given,
  ): Result {
    return correct(context, (corrector) => corrector.setRelationArgument(id, role, to, note));
  }

  @Mutation(() => UndoCorrectionPayload, {
    description: "Deletes a correction, and leaves all as if it had never been made.",
  })
  undoCorrection(@Ctx() { knowledge }: Context, @IdArg("The correction.") id: string): Promise<UndoCorrectionPayload> {
    return payload(async () => {
      await knowledge.corrector.undo(id);
      return { undoneId: id };
    });
  }
}

function correct(context: Context, make: (corrector: Corrector) => Promise<Correction>): Result {
  return payload(async () => ({
    correction: { ...(await make(context.knowledge.corrector)), source: context.newSource() },
  }));
}
