import { definePageOperation, execute, target } from '@szkrabok/driver';
import * as z from 'zod';

export const upload = definePageOperation({
  name: 'interact_upload',
  description: 'Attach files to a file input, its button or a drop zone.',
  input: { target, paths: z.array(z.string().min(1)).max(1_000) },
  help: { paths: 'the files to attach' },
  effect: 'destructive',
  feed: { tried: 'attach a file' },
  standard: true,
  command: { name: 'upload', positional: ['target', 'paths'], examples: ['szkrabok upload e3 cv.pdf'] },
  run: (tab, args) => execute(tab, { kind: 'upload', ...args }),
});
