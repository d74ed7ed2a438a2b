/** The ref of the first control that `target` describes, or undefined. Some servers print it before the name, some after. */
export function findRef(snapshot: string, ref: RegExp, target: string | RegExp): string | undefined {
  // A line in round brackets is szkrabok's note on what it left out, and may repeat the search.
  for (const line of snapshot.split('\n').filter((text) => !text.startsWith('('))) {
    const start = typeof target === 'string' ? line.indexOf(target) : line.search(target);
    const found = start < 0 ? null : (ref.exec(line.slice(start)) ?? ref.exec(line));
    if (found) return found[1];
  }
  return undefined;
}

export function refIn(snapshot: string, ref: RegExp, target: string | RegExp): string {
  const found = findRef(snapshot, ref, target);
  if (found === undefined) throw new Error(`No ref for ${target} in: ${snapshot.slice(0, 200)}`);
  return found;
}
