import { checkCode, type Outline } from '../file/outline.ts';
import type { Job } from '../file/store.ts';
import { JobFile } from './mends.ts';

/** A job whose code has been read and checked. */
export interface LoadedJob extends Job {
  outline: Outline;
  /** It has an `expect`, so it says which of its actions write. */
  hasMarks: boolean;
  /** It calls `login`, or types a secret and leaves the login to nobody else. */
  logsIn: boolean;
  changes: JobFile;
}

export function load(job: Job): LoadedJob {
  const outline = checkCode(job);
  const calls = [...outline.calls.values()];
  const typesSecret = /\{\{\w+\}\}/.test(job.code) || job.params.some(({ type }) => type === 'secret');
  const logsIn = calls.some(({ verb }) => verb === 'login') || (typesSecret && !job.login);
  return { ...job, outline, hasMarks: calls.some(({ expect }) => expect), logsIn, changes: new JobFile(job) };
}
