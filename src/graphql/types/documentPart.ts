import { InterfaceType } from "type-graphql";
import { typeOfRecord } from "./typeOfRecord.js";
import { Node } from "./node.js";

@InterfaceType({ description: "Something found in a document.", implements: [Node], resolveType: typeOfRecord })
export abstract class DocumentPart {}
