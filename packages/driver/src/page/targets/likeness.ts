const pairsOf = (text: string): Set<string> =>
  new Set(Array.from({ length: text.length + 1 }, (_, index) => ` ${text} `.slice(index, index + 2)));

/** How alike two names are, from 0 to 1: the share of their pairs of letters that they have in common. */
export function likeness(name: string, wanted: string): number {
  if (!name || name.length > 200) return 0;
  const [ours, theirs] = [pairsOf(name), pairsOf(wanted)];
  const shared = (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size);
  const holdsOther = name.includes(wanted) || (name.length > 2 && wanted.includes(name));
  return holdsOther ? 0.5 + shared / 2 : shared;
}
