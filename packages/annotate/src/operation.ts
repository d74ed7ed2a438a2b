import { defineOperation } from '@szkrabok/driver';
import * as z from 'zod';

const DEFAULT_SECONDS = 50;
const MAX_SECONDS = 86_400;

export const annotate = defineOperation({
  name: 'annotate',
  description: 'Have the user mark up the page: start, wait for their notes, reply with text, end.',
  input: {
    action: z.enum(['start', 'wait', 'reply', 'end']),
    url: z.string().optional(),
    text: z.string().optional(),
    timeout: z
      .number()
      .refine((seconds) => seconds >= 0 && seconds <= MAX_SECONDS, `must be from 0 to ${MAX_SECONDS} seconds`)
      .optional()
      .describe('seconds'),
    printed: z.boolean().optional(),
  },
  unlisted: ['printed'],
  help: { printed: 'with wait, tell the person that the message is only printed, and that no agent has it' },
  // With a url, start leaves the page that the tab was on.
  effect: 'destructive',
  feed: ({ action }) =>
    ({
      start: { did: 'Opened the toolbar for your notes', tried: 'open the toolbar for your notes' },
      wait: { did: 'Waited for your notes', tried: 'get your notes' },
      reply: { did: 'Replied to your notes', tried: 'reply to your notes' },
      end: { did: 'Closed the toolbar for your notes', tried: 'close the toolbar' },
    })[action],
  command: { name: 'annotate', byHand: true },
  standard: true,
  whileTakenOver: ({ url }) => url === undefined,
  deadline: ({ action, timeout = DEFAULT_SECONDS }) => 1000 * (50 + (action === 'wait' ? timeout : 0)),
  async run(call, { action, url, text, timeout = DEFAULT_SECONDS, printed = false }) {
    if (action === 'start') return (await import('./actions/start.ts')).start(call, url, text);
    if (action === 'wait') return (await import('./actions/wait.ts')).wait(call, timeout, printed);
    if (action === 'reply') return (await import('./actions/reply.ts')).reply(call, text);
    return (await import('./actions/end.ts')).end(call);
  },
});
