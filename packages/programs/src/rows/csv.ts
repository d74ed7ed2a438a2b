/** A cell that a spreadsheet would take for a formula is written so that it stays text. */
export async function toCsv(rows: Record<string, unknown>[]): Promise<string> {
  const { stringify } = await import('csv-stringify/sync');
  const columns = [...new Set(rows.flatMap(Object.keys))];
  // As arrays, since the library would read a name such as "a.b" as a path.
  return stringify([columns, ...rows.map((row) => columns.map((name) => row[name] ?? ''))], {
    escape_formulas: true,
    cast: { boolean: String, number: (number) => ({ value: String(number), escape_formulas: false }) },
  });
}
