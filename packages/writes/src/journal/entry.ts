import * as z from 'zod';

export const entrySchema = z.object({
  id: z.string(),
  /** In ISO 8601. */
  time: z.iso.datetime(),
  who: z.string(),
  job: z.string().optional(),
  /** What caused it, such as `Clicked button "Send".` */
  action: z.string(),
  method: z.string(),
  /** Without its query, which is among the fields. */
  url: z.string(),
  fields: z.array(z.tuple([z.string(), z.string()])),
  /** One that stays `held` was never answered, and so not sent. */
  outcome: z.enum(['sent', 'stopped', 'held']),
  /** Who or what has allowed or stopped it. `run` is the person, for all of a job's run. */
  by: z.enum(['policy', 'harmless', 'person', 'run']).optional(),
  reason: z.string().optional(),
  status: z.number().optional(),
  /** The verdict on the action. */
  verdict: z.enum(['confirmed', 'unconfirmed', 'refused']).optional(),
});

/** One write. */
export type Entry = z.output<typeof entrySchema>;
