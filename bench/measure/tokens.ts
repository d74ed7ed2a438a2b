import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { Exchange } from '../contestants/connection.ts';

export const tokens = (text: string): number => countTokens(text);

/** What a run of calls costs an agent: its arguments and the replies, and the time spent waiting. */
export function costOf(exchanges: Exchange[]): { tokens: number; ms: number } {
  return {
    tokens: exchanges.reduce((sum, { call, text }) => sum + tokens(JSON.stringify(call[1])) + tokens(text), 0),
    ms: exchanges.reduce((sum, { ms }) => sum + ms, 0),
  };
}
