import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { ChatError } from './error.ts';

/** Decodes as UTF-8 unless a byte order mark says otherwise. Never guesses, since a wrong guess would be saved permanently. */
export function decodeText(bytes: Buffer, file: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new ChatError(
      'bad_state',
      `${file} is not UTF-8 text, and does not say which encoding it has. Save it as UTF-8.`,
      { cause },
    );
  }
}

/** Rows as lines, with each column padded to its widest cell. */
export function formatTable(rows: string[][]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_cell, column) => width(column)) ?? [];
  const line = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}

/** The start of a text on one line. */
export function excerpt(text: string, length = 60): string {
  const line = text.trim().replace(/\s+/g, ' ');
  return line.length > length ? `${line.slice(0, length - 1).toWellFormed()}…` : line;
}
