import { Arg } from "type-graphql";
import type { ORDERS } from "../types/knowledgeEnums.js";

export type OrderName = keyof typeof ORDERS;

export function OrderArg(type: object, defaultValue: OrderName): ReturnType<typeof Arg> {
  return Arg("orderBy", () => type, { defaultValue, description: "The order of the list." });
}
