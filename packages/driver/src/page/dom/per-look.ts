/** Remembers a function's results until the script that is running ends, which is as long as the page cannot change. */
export function perLook<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (known.has(key)) return known.get(key) as Value;
    if (known.size === 0) queueMicrotask(() => known.clear());
    const value = compute(key);
    known.set(key, value);
    return value;
  };
}
