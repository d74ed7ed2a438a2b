export function apply({ clear, items }: { clear: boolean; items: [string, string | null][] }): void {
  if (clear) localStorage.clear();
  // Removals come first, as the origin may be near its quota.
  for (const [key, value] of items) if (value === null) localStorage.removeItem(key);
  for (const [key, value] of items) if (value !== null) localStorage.setItem(key, value);
}
