import { Arg, Ctx, ID, Mutation, Resolver } from "type-graphql";
import type { Context } from "../context.js";
import { IngestDocumentInput } from "../inputs/ingestDocumentInput.js";
import { DeleteDocumentPayload, IngestDocumentPayload, ReextractDocumentPayload } from "../types/payloads.js";
import { payload } from "./payload.js";

@Resolver()
export class MutationResolver {
  @Mutation(() => IngestDocumentPayload, {
    description: "Stores a document, replacing any with the same collection and `externalId`.",
  })
  ingestDocument(
    @Ctx() context: Context,
    @Arg("input", () => IngestDocumentInput, { description: "The document." }) input: IngestDocumentInput,
  ): Promise<IngestDocumentPayload> {
    return payload(async () => {
      const { id, outcome } = await context.knowledge.ingest(input, { lazy: input.extraction === "LAZY" });
      return { outcome, document: await context.newSource().one("document", id) };
    });
  }

  @Mutation(() => ReextractDocumentPayload, { description: "Reads a stored document again, with the running model." })
  reextractDocument(
    @Ctx() context: Context,
    @Arg("id", () => ID, { description: "The document's id." }) id: string,
  ): Promise<ReextractDocumentPayload> {
    return payload(async () => {
      await context.knowledge.reextract(id);
      return { document: await context.newSource().one("document", id) };
    });
  }

  @Mutation(() => DeleteDocumentPayload, { description: "Deletes a document with all that was found in it." })
  deleteDocument(
    @Ctx() context: Context,
    @Arg("id", () => ID, { description: "The document's id." }) id: string,
  ): Promise<DeleteDocumentPayload> {
    return payload(async () => {
      await context.knowledge.delete(id);
      return { deletedId: id };
    });
  }
}
