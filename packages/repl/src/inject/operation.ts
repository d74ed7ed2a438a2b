import { defineOperation, tabArgument } from '@szkrabok/driver';
import * as z from 'zod';

/** Long enough for a slow build. Fetching and running the script have shorter limits of their own. */
const DEADLINE_MS = 300_000;

// Not a page operation, which would lock the tab while a hook runs: a hook may itself run szkrabok on that tab.
export const browserInject = defineOperation({
  name: 'browser_inject',
  description: 'Run a script in the page, whatever its CSP.',
  input: {
    ref: z.string().min(1).describe('A URL, a file, or a name or alias from [scripts]'),
    tab: tabArgument.optional(),
  },
  unlisted: ['tab'],
  effect: 'destructive',
  feed: ({ ref }) => ({ did: `Ran the script ${ref} in the page`, tried: `run the script ${ref}` }),
  runsCode: true,
  command: {
    name: 'inject',
    positional: ['ref'],
    examples: [
      'szkrabok inject overlay.js',
      'szkrabok inject http://localhost:5173/tools.js',
      'szkrabok inject outline --watch',
    ],
  },
  deadline: () => DEADLINE_MS,
  async run(call, { ref }) {
    const { injectOnce } = await import('./inject.ts');
    return injectOnce(ref, call);
  },
});
