import { Arg, Args, Ctx, FieldResolver, Query, Resolver, Root } from "type-graphql";
import { type Correction as CorrectionRecord, describeEdit } from "../../knowledge/corrections/edit.js";
import { type Effect, effectsOf } from "../../knowledge/corrections/effects.js";
import type { Context } from "../context.js";
import { PageArgs } from "../inputs/pageArgs.js";
import { type Page, pageOfStore } from "../loading/pages.js";
import type { Loaded } from "../loading/source.js";
import { CorrectionConnection } from "../types/connections.js";
import { Correction } from "../types/correction.js";
import { Document } from "../types/document.js";
import { Entity } from "../types/entity.js";
import { CorrectionAction, CorrectionOrder } from "../types/knowledgeEnums.js";
import { Relation } from "../types/relation.js";

type LoadedCorrection = Loaded<"correction"> & CorrectionRecord;

@Resolver(() => Correction)
export class CorrectionResolver {
  @Query(() => CorrectionConnection, { description: "The corrections that have not been undone." })
  corrections(
    @Ctx() { source }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg("collection", () => String, { nullable: true, description: "Only those of this collection." })
    collection: string | null | undefined,
    @Arg("orderBy", () => CorrectionOrder, { nullable: true, defaultValue: "OLDEST_FIRST", description: "The order." })
    orderBy: string | null,
  ): Page<"correction"> {
    const filter = collection == null ? {} : { collection };
    return pageOfStore(source, "correction", filter, page, "sortKey", orderBy === "NEWEST_FIRST");
  }

  @FieldResolver(() => CorrectionAction, { description: "What it does." })
  action(@Root() { edit }: LoadedCorrection): string {
    return edit.action;
  }

  @FieldResolver(() => String, { description: "What it does, for people, with the names as they were then." })
  description(@Root() { edit }: LoadedCorrection): string {
    return describeEdit(edit);
  }

  @FieldResolver(() => Boolean, {
    description: "False while what it corrects is not there, as after its document was deleted.",
  })
  async inEffect(@Root() correction: LoadedCorrection): Promise<boolean> {
    return (await effectOf(correction))?.inEffect ?? false;
  }

  @FieldResolver(() => Entity, { nullable: true, description: "The entity that it names, merges into or splits off." })
  async entity(@Root() correction: LoadedCorrection): Promise<Loaded<"entity"> | null> {
    const id = (await effectOf(correction))?.entityId;
    return id ? correction.source.optional("entity", id) : null;
  }

  @FieldResolver(() => Relation, { nullable: true, description: "The relation that it accepts, adds or changes." })
  async relation(@Root() correction: LoadedCorrection): Promise<Loaded<"relation"> | null> {
    const id = (await effectOf(correction))?.relationId;
    return id ? correction.source.optional("relation", id) : null;
  }

  @FieldResolver(() => Document, { nullable: true, description: "The document of that relation." })
  document(@Root() { edit, source }: LoadedCorrection): Promise<Loaded<"document"> | null> | null {
    return "documentId" in edit ? source.optional("document", edit.documentId) : null;
  }
}

function effectOf({ id, source }: LoadedCorrection): Promise<Effect | undefined> {
  const load = async (ids: readonly string[]): Promise<Map<string, Effect>> =>
    effectsOf(source.store, (await source.many("correction", ids)) as LoadedCorrection[]);
  return source.loader("effect", load).load(id);
}
