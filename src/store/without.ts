export function without<T extends object, F extends keyof T>(value: T, ...fields: F[]): Omit<T, F> {
  const rest: Partial<T> = {};
  for (const field in value) if (!(fields as (keyof T)[]).includes(field)) rest[field] = value[field];
  return rest as Omit<T, F>;
}
