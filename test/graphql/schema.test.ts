import { type GraphQLNamedType, isEnumType } from "graphql";
import { expect, it } from "vitest";
import { schema } from "../../src/graphql/schema.js";

type Described = [path: string, description: string | null | undefined];

function members(type: GraphQLNamedType): Described[] {
  if (isEnumType(type)) return type.getValues().map(({ name, description }) => [`${type}.${name}`, description]);
  const fields: {
    name: string;
    description?: string | null;
    args?: readonly { name: string; description?: string | null }[];
  }[] = "getFields" in type ? Object.values(type.getFields()) : [];
  return fields.flatMap(({ name, description, args = [] }) => [
    [`${type}.${name}`, description] satisfies Described,
    ...args.map((arg): Described => [`${type}.${name}(${arg.name})`, arg.description]),
  ]);
}

it("describes every type, field, argument and enum value", () => {
  const types = Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith("__"));
  const all = types.flatMap((type): Described[] => [[type.name, type.description], ...members(type)]);
  expect(all.filter(([, description]) => !description)).toEqual([]);
});
