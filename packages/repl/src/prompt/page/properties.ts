const LARGEST_LISTED_ARRAY = 10_000;

/** The names that can follow `value.`, inherited ones included. No getter is read. */
export function propertiesOf(value: unknown): string[] {
  const names = new Set<string>();
  for (let holder = value == null ? null : Object(value); holder; holder = Object.getPrototypeOf(holder)) {
    const isLarge = (Array.isArray(holder) || holder instanceof String) && holder.length > LARGEST_LISTED_ARRAY;
    if (isLarge || ArrayBuffer.isView(holder)) continue;
    for (const name of Object.getOwnPropertyNames(holder)) names.add(name);
  }
  return [...names];
}
