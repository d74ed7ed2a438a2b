/** szkrabok writes a run of controls as `link "A" [e1], "B" [e2]`. This gives each its role. */
function withRoles(line: string): string {
  let role = '';
  return line.replace(
    /(?:(\w+) |(?<=, ))("(?:[^"\\]|\\.)*" \[e\d+\])/g,
    (_, own: string | undefined, control: string) => {
      role = own ?? role;
      return `${role} ${control}`;
    },
  );
}

/** The ref of the first control that `target` describes, or undefined. Some servers print it before the name, some after. */
export function findRef(snapshot: string, ref: RegExp, target: string | RegExp): string | undefined {
  // A line in round brackets is szkrabok's note on what it left out, and may repeat the search.
  const lines = snapshot.split('\n').filter((text) => !/^(\d+\. )?\(/.test(text));
  for (const line of lines.map(withRoles)) {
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
