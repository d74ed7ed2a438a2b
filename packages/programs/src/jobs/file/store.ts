/** Where jobs are kept: in the person's config folder, and in the project. */
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type CallOptions, reasonOf } from '@szkrabok/driver';
import {
  configFolder,
  isBroadFolder,
  projectFolder,
  readTextFile,
  suggest,
  SzkrabokError,
} from '@szkrabok/runtime/admin';
import { type Header, readHeader } from './header.ts';

const MOST_MEBIBYTES = 0.25;
const NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/iu;

export interface Job extends Header {
  name: string;
  file: string;
  code: string;
}

export interface Folders {
  own: string;
  project?: string;
}

export function foldersOf(cwd: string, { env, roots = [] }: CallOptions): Folders {
  const project = projectFolder(cwd) ?? [cwd, ...roots].find((folder) => !isBroadFolder(folder, env));
  return { own: join(configFolder(env), 'jobs'), project: project && join(project, 'jobs') };
}

/** People also write a job's name as its path. */
export function nameOf(given: string): string {
  const name = given.replace(/^(\.[/\\])?jobs[/\\]|\.js$/g, '').normalize();
  if (NAME.test(name)) return name;
  throw new SzkrabokError(
    'bad_name',
    `${JSON.stringify(given)} cannot be a job's name. Use up to 64 letters, digits, - and _, such as "add-bug".`,
  );
}

/** The person's own come first, so that a project cannot put another job in the place of one of theirs. */
function filesIn({ own, project }: Folders): { name: string; file: string }[] {
  return [...new Set([own, project ?? own])]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder)
        .sort()
        .map((entry) => ({ name: entry.slice(0, -'.js'.length).normalize(), file: join(folder, entry) }))
        .filter(({ name, file }) => file.endsWith('.js') && NAME.test(name)),
    );
}

export const readCode = (file: string): string => readTextFile(file, MOST_MEBIBYTES, 'bad_config');

function read({ name, file }: { name: string; file: string }): Job | undefined {
  const code = readCode(file);
  const header = readHeader(code, file);
  return header && { ...header, name, file, code };
}

/** A project's `jobs` folder may hold other code too, which is passed over. */
export function listJobs(folders: Folders): { jobs: Job[]; problems: string[] } {
  const [jobs, problems]: [Job[], string[]] = [[], []];
  for (const entry of filesIn(folders)) {
    try {
      const job = read(entry);
      const first = job && jobs.find(({ name }) => name === job.name);
      if (first) problems.push(`${entry.file} is hidden by ${first.file}. Rename one of them.`);
      else if (job) jobs.push(job);
    } catch (error) {
      problems.push(reasonOf(error));
    }
  }
  return { jobs, problems };
}

/** A job that another names is looked for beside that one first. */
export function findJob(folders: Folders, given: string, from?: Job): Job {
  const name = nameOf(given);
  const named = filesIn(folders).filter((each) => each.name === name);
  const entry = named.find(({ file }) => from && dirname(file) === dirname(from.file)) ?? named[0];
  const job = entry && read(entry);
  if (job) return job;
  if (entry)
    throw new SzkrabokError(
      'bad_config',
      `${entry.file} is no job. Begin it with a /** comment */ that has a line such as "@site https://shop.example".`,
    );
  const names = listJobs(folders).jobs.map((each) => each.name);
  const where = `There are none in ${[folders.project ?? [], folders.own].flat().join(' or ')}.`;
  throw new SzkrabokError('not_found', `There is no job "${name}". ${names.length > 0 ? suggest(name, names) : where}`);
}
