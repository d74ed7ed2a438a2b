import { type Call, type CallOptions, type Client, pagedText, type Result } from '@szkrabok/driver';
import { signatureOf } from './file/header.ts';
import { findJob, foldersOf, type Job, listJobs } from './file/store.ts';

const MOST_NAMED = 6;

const summaryOf = ({ name, description, site, login, params, file }: Job): Record<string, unknown> => ({
  name,
  description,
  site,
  login,
  params,
  path: file,
});

export function listAll(call: Call): Promise<Result> {
  const { jobs, problems } = listJobs(foldersOf(call.cwd, call.options));
  const lines = jobs.map(
    ({ name, params, site, description }) => `${signatureOf(name, params)} · ${new URL(site).host} · ${description}`,
  );
  const empty = `There are no jobs yet. Do a task once, and then ${call.options.shell ? 'run szkrabok job save NAME' : 'save it'}.`;
  return pagedText(call.client, [...lines, ...problems].join('\n'), {
    empty,
    data: () => ({ jobs: jobs.map(summaryOf), problems }),
  });
}

export function show(call: Call, name: string): Promise<Result> {
  const job = findJob(foldersOf(call.cwd, call.options), name);
  return pagedText(call.client, job.code.trimEnd(), { data: () => ({ ...summaryOf(job), code: job.code }) });
}

/** Descriptions are left out, since they come from a project that may be a stranger's. */
export function jobsAt(origin: string, client: Client, options: CallOptions): string | undefined {
  const jobs = listJobs(foldersOf(options.cwd ?? client.driver.cwd, options)).jobs.filter(
    ({ site }) => new URL(site).origin === origin,
  );
  const named = jobs.slice(0, MOST_NAMED).map(({ name, params }) => signatureOf(name, params));
  const how = options.shell
    ? 'szkrabok job run NAME --arg KEY=VALUE'
    : client.driver.has('workflow_run')
      ? `job('NAME', {key: value}) in workflow_run`
      : 'workflow_job';
  const more = jobs.length > MOST_NAMED ? ` and ${jobs.length - MOST_NAMED} more` : '';
  return jobs.length > 0 ? `Saved jobs for this site: ${named.join(', ')}${more}. To run one: ${how}.` : undefined;
}
