import { defineOperation } from '@szkrabok/driver';
import * as z from 'zod';

/** MCP hosts time out after about 60 seconds, and reading the page after the answer also takes time. */
const HOST_SECONDS = 45;
const MAX_SECONDS = 86_400;
const MAX_LENGTH = 2_000;

export const ask = defineOperation({
  name: 'session_ask',
  description: 'Ask the user to do something in the browser (log in, enter a code) or to confirm, and wait for them.',
  input: {
    text: z
      .string()
      .trim()
      .min(1)
      .refine((text) => text.length <= MAX_LENGTH, `must be at most ${MAX_LENGTH} characters`),
    timeout: z
      .number()
      .refine((seconds) => seconds >= 0 && seconds <= MAX_SECONDS, `must be from 0 to ${MAX_SECONDS} seconds`)
      .optional()
      .describe('seconds'),
  },
  effect: 'write',
  feed: ({ text }) => ({
    did: `Asked you: “${text.replace(/\s+/g, ' ')}”`,
    tried: `get your answer to “${text.replace(/\s+/g, ' ')}”`,
  }),
  onProfile: 'other',

  listed: true,
  command: { name: 'ask', positional: ['text'], byHand: true },
  deadline: ({ timeout = HOST_SECONDS }) => 1000 * (timeout + 50),
  whileTakenOver: () => true,
  async run(call, { text, timeout = HOST_SECONDS }) {
    const seconds = call.options.shell ? timeout : Math.min(timeout, HOST_SECONDS);
    return (await import('./ask.ts')).askPerson(call, text, seconds);
  },
});
