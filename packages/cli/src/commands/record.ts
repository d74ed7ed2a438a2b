import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { checkSpecName, type Spec } from '@szkrabok/recording';
import type { RecordEvent, RecordRequest } from '@szkrabok/keeper';
import { replaceFileSync, SzkrabokError, Unanswered } from '@szkrabok/runtime/admin';
import { sshAdvice } from '@szkrabok/view';
import type { Command } from 'commander';
import { examples, GROUPS } from '../help.ts';
import { clientName } from '../last-opened.ts';
import type { Shell } from '../shell.ts';

interface Flags {
  title?: string;
  url?: string;
  overwrite?: boolean;
}

/** Checks the file before recording starts, so that the person's work is not wasted. */
function checkFile(file: string, overwrite = false): void {
  checkSpecName(file);
  if (existsSync(file) && !overwrite)
    throw new SzkrabokError('exists', `${file} exists. Choose another name, or add --overwrite.`);
  mkdirSync(dirname(file), { recursive: true });
}

function advice(shell: Shell, profile: string, view: string | undefined): string {
  const where = view
    ? [`There is no window to look at, so open the live view in your own browser: ${view}`, sshAdvice(shell.env, view)]
    : [];
  return [`Recording what you do in profile ${profile}. Press Ctrl-C here to finish.`, ...where]
    .filter(Boolean)
    .join('\n');
}

/** Saves after every step, so that a crash loses none. Returns the latest spec. */
async function follow(shell: Shell, request: RecordRequest, url?: string): Promise<Spec | undefined> {
  const [keeper, profile] = [await shell.reachKeeper(), await shell.profile()];
  let latest: Spec | undefined;
  let unsaved: unknown;
  const onEvent = ({ started, soFar }: RecordEvent): void => {
    if (started) shell.note(advice(shell, profile, started.view));
    latest = soFar ?? latest;
    try {
      if (soFar && request.file) replaceFileSync(request.file, soFar.spec);
    } catch (error) {
      if (!unsaved) shell.note(`Could not save the steps so far: ${String((unsaved = error))}`);
    }
  };
  try {
    if (url !== undefined) await shell.call('nav_goto', { url });
    const recorded = keeper.request<Spec, RecordEvent>('record', request, { onEvent });
    await Promise.race([recorded, shell.untilInterrupted().then(() => keeper.request('endRecording'))]);
    return await recorded;
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    shell.note('The browser was lost, so the recording ends here.');
    return latest;
  } finally {
    await keeper.leave();
  }
}

async function record(shell: Shell, name: string | undefined, { title, url, overwrite }: Flags): Promise<void> {
  const file = name === undefined ? undefined : resolve(shell.cwd, name);
  if (file) checkFile(file, overwrite);
  shell.interrupted();
  title ??= file
    ? basename(file)
        .replace(/\.(spec|test)\.\w+$/, '')
        .replace(/[-_]/g, ' ')
    : 'recorded steps';
  const recorded = await follow(shell, { client: clientName(shell.env), caller: shell.caller, file, title }, url);
  if (!recorded?.steps)
    throw new SzkrabokError('not_found', 'Nothing was recorded. Do something in the browser before you press Ctrl-C.');
  const { spec, steps, variables, remarks } = recorded;
  try {
    if (file) replaceFileSync(file, spec);
  } catch (cause) {
    shell.write('stdout', spec);
    throw new SzkrabokError('failed', `Could not write ${file}, so the spec is printed above: ${String(cause)}`, {
      cause,
    });
  }
  shell.print({ text: file ? `Saved ${steps} steps to ${file}` : spec, data: { path: file, spec, variables } });
  for (const remark of remarks) shell.note(remark);
}

export function addRecord(program: Command, shell: Shell): void {
  program
    .command('record')
    .helpGroup(GROUPS.live)
    .description('Write what you do in the browser by hand as a Playwright spec. Stays until Ctrl-C.')
    .argument('[file]', 'where to save it, such as tests/checkout.spec.ts (default: print it)')
    .option('--url <url>', 'the page to start on (default: whatever the browser shows)')
    .option('--title <title>', "the test's title (default: from the file's name)")
    .option('--overwrite', 'replace the file if it exists')
    .addHelpText('after', examples('szkrabok record tests/checkout.spec.ts --url http://localhost:3000'))
    .action((file: string | undefined, flags: Flags) => record(shell, file, flags));
}
