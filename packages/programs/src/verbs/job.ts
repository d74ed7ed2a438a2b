import * as z from 'zod';
import { say } from './targets.ts';
import { defineVerb, optional } from './verb.ts';

const values = optional(z.record(z.string(), z.unknown()));

export const job = defineVerb({
  usage: 'job(name, {parameter: value}, {rows, pick, again, dryRun})',
  input: [z.string(), values, values],
  async run(context, name, args, options) {
    say(context, name);
    const { browsing } = context;
    for (;;) {
      const { data, text } = await browsing.perform('workflow_job', { ...options, action: 'run', name, args });
      if (data.paused) continue;
      if (data.value === undefined) browsing.log.printed.push([text]);
      else for (const note of data.notes as string[]) browsing.log.notes.add(note);
      return { value: data.value };
    }
  },
});
