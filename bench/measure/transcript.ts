import type { Exchange } from '../contestants/connection.ts';
import { tokens } from './tokens.ts';

/** Each call with its time, the tokens of its arguments and of its reply, and the reply. */
export function transcriptOf(exchanges: Exchange[]): string {
  return exchanges
    .map(({ call: [tool, args], text, ms }) => {
      const given = JSON.stringify(args);
      return `> ${tool} ${given}\n> ${Math.round(ms)} ms, ${tokens(given)} + ${tokens(text)} tokens\n${text}\n`;
    })
    .join('\n');
}
