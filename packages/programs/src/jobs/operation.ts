import {
  type Client,
  defineOperation,
  type Extension,
  ignoreBecause,
  overwrite,
  SzkrabokError,
} from '@szkrabok/driver';
import * as z from 'zod';

const MOST_TABS = 16;

/** The sites that each client has been on. */
const visited = new WeakMap<Client, Set<string>>();
/** The clients whose latest call was about jobs. */
const knowsJobs = new WeakSet<Client>();

export const job = defineOperation({
  name: 'workflow_job',
  description:
    'Save what you have just done as a job that runs again with no model, or run, list, show or record one. save: params names the values that you used, which become parameters; or give code. run: with args, or once for each of rows (a CSV or JSON file, or a list), skipping rows that are done. pick: go on where the site has changed.',
  input: {
    action: z.enum(['list', 'show', 'save', 'record', 'run']).optional(),
    name: z.string().min(1).optional(),
    params: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
    code: z.string().min(1).max(200_000).optional(),
    description: z.string().max(500).optional(),
    site: z.string().optional(),
    login: z.string().optional(),
    writes: z.number().int().min(1).optional(),
    own: z.boolean().optional(),
    url: z.string().optional(),
    args: z.record(z.string(), z.unknown()).optional(),
    rows: z.union([z.string().min(1), z.array(z.record(z.string(), z.unknown()))]).optional(),
    again: z.boolean().optional(),
    unsure: z.enum(['retry', 'done']).optional(),
    tabs: z.number().int().min(1).max(MOST_TABS).optional(),
    dryRun: z.boolean().optional(),
    pick: z.union([z.string().min(1), z.number().int()]).optional(),
    format: z.enum(['text', 'json', 'csv']).optional(),
    path: z.string().min(1).optional(),
    overwrite,
  },
  help: {
    action: 'what to do (default: run if there is a name, else list)',
    name: "the job's name",
    params: 'for save and record: each parameter, with the value that was used for it',
    code: 'for save: a program to save, in place of what was done',
    description: 'for save and record: what the job is for',
    site: 'for save: the address of its site (default: where it begins)',
    login: 'for save and record: the job that logs in',
    writes: 'for save: how many of the last writes the task has (default: as the values show)',
    own: 'for save and record, on the command line: put it in your config folder, and not in the project',
    url: 'for record: the page to start on',
    args: 'the values of the parameters; with rows, those that a row does not have',
    rows: 'a CSV, JSON or JSON Lines file, or a list of objects',
    again: 'repeat the rows that are done or unsure',
    unsure: 'repeat the rows whose write may have arrived, or count them as done',
    tabs: 'how many rows run side by side (default: 1)',
    dryRun: 'go up to the first write, and show it',
    pick: "go on with a run that has met a changed site: a candidate's number, or a target",
    format: 'how to give the results (default: text, or from the ending of path)',
    path: 'save the results to this file',
  },
  effect: 'destructive',
  feed: ({ name, action = name === undefined ? 'list' : 'run' }) =>
    ({
      list: { did: 'Listed the jobs', tried: 'list the jobs' },
      show: { did: `Read the job ${name}`, tried: `read the job ${name}` },
      save: { did: `Saved the job ${name}`, tried: `save the job ${name}` },
      record: { did: `Had you record the job ${name}`, tried: `record the job ${name}` },
      run: { did: `Ran the job ${name}`, tried: `finish the job ${name}` },
    })[action],
  calls: 'job',
  readsHistory: true,
  command: { name: 'job', byHand: true },
  // Each verb has its own deadline, and waits by itself while a person has taken over.
  deadline: () => Infinity,
  whileTakenOver: () => true,
  async run(call, { name, action = name === undefined ? 'list' : 'run', ...request }) {
    knowsJobs.add(call.client);
    if (action === 'list') return (await import('./list.ts')).listAll(call);
    if (name === undefined)
      throw new SzkrabokError('usage', `workflow_job: "name" is missing. Give the job to ${action}.`);
    if (action === 'show') return (await import('./list.ts')).show(call, name);
    if (action === 'run' && request.params)
      throw new SzkrabokError('usage', 'workflow_job: a run takes its values as "args", and not as "params".');
    if (action === 'run') return (await import('./run/attend.ts')).runJob(call, name, request);
    const { recordJob, saveLatest } = await import('./save/record.ts');
    return (action === 'save' ? saveLatest : recordJob)(call, name, {
      ...request,
      params: request.params ?? (request.args as never),
    });
  },
});

/** Tells a client which jobs it has on a site, when it first arrives there. */
export const jobHints: Extension = {
  async afterCall(client, options) {
    const known = visited.get(client) ?? new Set();
    visited.set(client, known);
    const origins = client.tabs
      .map(({ page }) => URL.parse(page.url())?.origin ?? '')
      .filter((each) => each.startsWith('http') && !known.has(each));
    const isTold = knowsJobs.delete(client) || !client.driver.usable.includes(job);
    for (const origin of origins) {
      known.add(origin);
      const hint =
        !isTold &&
        (await import('./list.ts')
          .then(({ jobsAt }) => jobsAt(origin, client, options))
          .catch(ignoreBecause('it is only a hint')));
      if (hint) client.notices.add(hint);
    }
  },
};
