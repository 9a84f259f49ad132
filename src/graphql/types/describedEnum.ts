import { registerEnumType } from "type-graphql";

/** A GraphQL enum from its values' descriptions. With `Value` given, the compiler keeps the two in step. */
export function describedEnum<Value extends string>(
  name: string,
  description: string,
  descriptions: Readonly<Record<Value, string>>,
): Readonly<Record<string, string>> {
  const entries = Object.entries<string>(descriptions);
  const values = Object.fromEntries(entries.map(([value]) => [value, value]));
  const valuesConfig = Object.fromEntries(entries.map(([value, description]) => [value, { description }]));
  registerEnumType(values, { name, description, valuesConfig });
  return values;
}
