import { clearLine, cursorTo } from 'node:readline';
import { createInterface } from 'node:readline/promises';
import type { Result } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { type Command, Option } from 'commander';
import { exitCodeOf } from '../exit-codes.ts';
import { examples, GROUPS } from '../help.ts';
import type { Shell } from '../shell.ts';
import { ask } from './ask.ts';

type Flags = Record<string, unknown>;
type Pairs = Record<string, string>;

/** Where there is no terminal, as in a log, progress gets a line only this often. */
const LOGGED_PROGRESS_MS = 10_000;

function pair(text: string, earlier: Pairs = {}): Pairs {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined || value === undefined)
    throw new SzkrabokError('usage', `Write ${JSON.stringify(text)} as KEY=VALUE.`);
  if (Object.hasOwn(earlier, key)) throw new SzkrabokError('usage', `${key} is given twice.`);
  return { ...earlier, [key]: value };
}

const isAttended = (shell: Shell): boolean =>
  Boolean(process.stdin.isTTY && process.stderr.isTTY && !shell.options.json);

/** One call of a run. It gives the reply even if that is an error, so long as it has results. */
async function runOnce(shell: Shell, request: Flags): Promise<{ data: Result['data']; error?: SzkrabokError }> {
  const { stderr } = process;
  const erase = (): void => void (stderr.isTTY && (cursorTo(stderr, 0), clearLine(stderr, 0)));
  let loggedAt = Date.now();
  const onProgress = (text: string): void => {
    erase();
    if (stderr.isTTY) stderr.write(text.slice(0, (stderr.columns || 80) - 1));
    else if (Date.now() - loggedAt > LOGGED_PROGRESS_MS) loggedAt = (shell.note(text), Date.now());
  };
  try {
    const { data, notices = [] } = await shell.call('workflow_job', request, { onProgress }).finally(erase);
    for (const notice of notices) shell.note(notice);
    return { data };
  } catch (thrown) {
    const error = thrown as SzkrabokError & { data?: Result['data'] };
    if (error.data?.news !== undefined) return { data: error.data, error };
    if (error.code === 'unreachable')
      error.message += ' Run the same command again: it skips what is done, and names what is unsure.';
    throw error;
  }
}

async function choose(): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  return terminal
    .question('Pick one, or press Enter to stop: ')
    .catch(() => '')
    .finally(() => terminal.close());
}

async function run(shell: Shell, name: string, { arg, out, ...flags }: Flags): Promise<void> {
  let request: Flags = { action: 'run', name, args: arg, path: out, ...flags };
  for (;;) {
    const {
      data: { news, printed, ...data },
      error,
    } = await runOnce(shell, request);
    if (error && isAttended(shell) && (data.question || data.candidates)) {
      shell.note(String(data.question ?? news));
      const pick = data.candidates ? (await choose()).trim() : undefined;
      const goesOn =
        pick === undefined ? (await ask(shell, String(data.question), Infinity)).data.status === 'done' : pick !== '';
      request = { ...request, again: undefined, pick };
      if (goesOn) continue;
    }
    if (shell.options.json)
      return error ? shell.fail(Object.assign(error, { message: news, data })) : shell.print({ text: '', data });
    shell.print({ text: String(printed), data });
    if (news) shell.note(`${error ? 'szkrabok: ' : ''}${news}`);
    shell.exitCode = error ? exitCodeOf(error.code) : 0;
    return;
  }
}

async function record(shell: Shell, name: string, { param, ...flags }: Flags): Promise<void> {
  const interrupted = shell.untilInterrupted();
  const recording = shell.call('workflow_job', { action: 'record', name, params: param, ...flags });
  const saved = interrupted.then(() => shell.call('workflow_job', { action: 'save', name }));
  const { text, data } = await Promise.race([recording.then((result) => (result.data.path ? result : saved)), saved]);
  shell.print({ text, data });
}

export function addJob(program: Command, shell: Shell): void {
  const group = program
    .command('job')
    .alias('workflow_job')
    .helpGroup(GROUPS.workflow)
    .description('Save a task as a job, and run it again with no model.')
    .addHelpText(
      'after',
      examples(
        'szkrabok job save add-bug --param subject="Search is slow" --param priority=High',
        'szkrabok job run add-bug --arg subject="Export fails" --arg priority=Low',
        'szkrabok job run add-bug --rows bugs.csv --dry-run',
      ),
    );
  const plain = async (request: Flags): Promise<void> => {
    const { text, data } = await shell.call('workflow_job', request);
    shell.print({ text: request.action === 'show' ? String(data.code) : text, data });
  };
  const named = (name: string, description: string): Command =>
    group.command(name).description(description).argument('<name>', "the job's name");
  const saving = (name: string, description: string): Command =>
    named(name, description)
      .option('--param <key=value...>', 'a parameter, and the value that was used for it', pair)
      .option('--description <text>', 'what the job is for')
      .option('--login <job>', 'the job that logs in')
      .option('--own', 'put it in your config folder, and not in the project')
      .option('--overwrite', 'replace the job if it exists');

  group
    .command('list', { isDefault: true })
    .description('List the jobs, with their parameters and sites.')
    .action(() => plain({ action: 'list' }));
  named('show', "Print a job's file.").action((name: string) => plain({ action: 'show', name }));
  saving('save', 'Save what your commands have just done, or a program.')
    .option('--file <file>', 'the program to save; - for stdin')
    .option('--site <url>', 'the address of its site (default: where it begins)')
    .option('--writes <count>', 'how many of the last writes the task has (default: as the values show)', Number)
    .action(async (name: string, { param, file, ...flags }: Flags) =>
      plain({
        action: 'save',
        name,
        params: param,
        code: file === undefined ? undefined : await shell.readInput(String(file)),
        ...flags,
      }),
    );
  saving(
    'record',
    'Save what you do in the browser by hand. Stays until Ctrl-C. With no --param, each field is a parameter.',
  )
    .option('--url <url>', 'the page to start on')
    .action((name: string, flags: Flags) => record(shell, name, flags));
  named('run', 'Run a job once, or for each row of a file.')
    .option('--arg <key=value...>', "a parameter's value; with --rows, for the rows that have none", pair)
    .option('--rows <file>', 'CSV, JSON or JSON Lines; rows that are done are skipped')
    .option('--again', 'repeat the rows that are done or unsure')
    .addOption(
      new Option('--unsure <what>', 'repeat the rows whose write may have arrived, or count them as done').choices([
        'retry',
        'done',
      ]),
    )
    .option('--tabs <count>', 'how many rows run side by side (default: 1)', Number)
    .option('--dry-run', 'go up to the first write, and show it')
    .option('--pick <choice>', "go on where the site has changed, with a candidate's number or a target")
    .addOption(new Option('--format <format>', 'how to give the results').choices(['text', 'json', 'csv']))
    .option('--out <file>', 'save the results there, in the format of its ending')
    .action((name: string, flags: Flags) => run(shell, name, flags));
}
