import type { Row, Samples } from './samples.ts';

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return middle.reduce((sum, value) => sum + value) / middle.length;
}

const figure = (value: number): string => value.toLocaleString('en-US', { maximumFractionDigits: value < 10 ? 1 : 0 });

/** Ratio, whom it is against, and the goal. One who failed a row is not compared in it. */
function verdict({ values, failed, subject = 'szkrabok', against, goal }: Row): string[] {
  const medians = Object.entries(values)
    .filter(([who]) => !failed.includes(who))
    .map(([who, samples]) => ({ who, value: median(samples) }));
  const ours = medians.find(({ who }) => who === subject);
  const [theirs] = medians
    .filter(({ who }) => (against ? who === against : who !== subject))
    .sort((a, b) => a.value - b.value);
  if (!ours || !theirs?.value) return ['', '', ''];
  const ratio = ours.value / theirs.value;
  const judged = goal === undefined ? '' : `${goal}×: ${ratio <= goal ? 'met' : 'MISSED'}`;
  return [`${Number(ratio.toPrecision(ratio < 1 ? 2 : 3))}×`, theirs.who, judged];
}

/** A Markdown table of medians, with a column for each contestant. */
export function renderTable({ rows }: Samples): string {
  const columns = [...new Set(rows.flatMap((row) => [...Object.keys(row.values), ...row.failed, ...row.unable]))];
  const cell = ({ values, failed, unable }: Row, who: string): string => {
    if (failed.includes(who)) return 'FAILED';
    if (unable.includes(who)) return 'FAILED: no way';
    return values[who] ? figure(median(values[who])) : '';
  };
  const heads = ['', ...columns, 'Ratio', 'Against', 'Goal'];
  const body = rows.map((row) => [row.label, ...columns.map((who) => cell(row, who)), ...verdict(row)]);
  return [heads, heads.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
