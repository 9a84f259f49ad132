import { FieldResolver, Resolver, Root } from "type-graphql";
import type { PartKind } from "../../store/records.js";
import type { Loaded } from "../loading/source.js";
import { Document } from "../types/document.js";
import { DocumentPart } from "../types/documentPart.js";

@Resolver(() => DocumentPart)
export class DocumentPartResolver {
  @FieldResolver(() => Document, { description: "The document it was found in." })
  document(@Root() { source, documentId }: Loaded<PartKind>): Promise<Loaded<"document">> {
    return source.one("document", documentId);
  }
}
