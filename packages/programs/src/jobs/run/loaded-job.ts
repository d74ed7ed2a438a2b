import { checkCode, type Outline, textOf } from '../file/outline.ts';
import type { Job } from '../file/store.ts';
import { JobFile } from './mends.ts';

const READING = /^(goto|back|login|fill|wait|look|text|rows|links|has|url|screenshot)$/;

/** A job whose code has been read and checked. */
export interface LoadedJob extends Job {
  outline: Outline;
  /** It has an `expect`, so it says which of its actions write. */
  hasMarks: boolean;
  /** It calls `login`, or types a secret and leaves the login to nobody else. */
  logsIn: boolean;
  /** It only opens pages, enters values and reads, so its rows are run each time for fresh data. */
  onlyReads: boolean;
  changes: JobFile;
}

export function load(job: Job): LoadedJob {
  const outline = checkCode(job);
  const calls = [...outline.calls.values()];
  const typesSecret = /\{\{\w+\}\}/.test(job.code) || job.params.some(({ type }) => type === 'secret');
  const logsIn = calls.some(({ verb }) => verb === 'login') || (typesSecret && !job.login);
  const onlyReads = calls.every(
    ({ verb, node }) => READING.test(verb) || (verb === 'call' && textOf(node.arguments[0]) === 'workflow_scrape'),
  );
  return {
    ...job,
    outline,
    onlyReads,
    hasMarks: calls.some(({ expect }) => expect),
    logsIn,
    changes: new JobFile(job),
  };
}
