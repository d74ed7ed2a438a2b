import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import {
  Call,
  defineOperation,
  isWithin,
  OperationError,
  policedEndpoint,
  type Result,
  secretVariables,
  type SharedBrowser,
  SzkrabokError,
} from '@szkrabok/driver';
import * as z from 'zod';
import { closeKeptTabs } from './failures/kept-tabs.ts';
import { FailureWatcher } from './failures/watcher.ts';
import { findProject, findRunner, type Project } from './project.ts';
import { describeRun } from './report.ts';
import { type Run, runPlaywright } from './runner.ts';

const HOUR = 3_600_000;

function paramVariables(params: Record<string, unknown>): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const [key, value] of Object.entries(params)) {
    const name = `TEST_${key.toUpperCase().replace(/\W/g, '_')}`;
    if (name in variables) throw new SzkrabokError('usage', `Two of the params would both be ${name}. Rename one.`);
    variables[name] = typeof value === 'string' ? value : JSON.stringify(value);
  }
  return variables;
}

/** The variables that exported specs read for the passwords that this client typed. */
function passwordVariables({ client }: Call): Record<string, string> {
  const secrets = client.history?.save().secrets ?? [];
  for (const [value] of secrets) client.driver.masker.add(value);
  return Object.fromEntries(secrets.map(([value, variable]) => [variable, value]));
}

function noTestsFound({ configFile, folder }: Project): SzkrabokError {
  const rule = configFile
    ? `the testDir and testMatch of ${configFile}`
    : `that specs in ${folder} are named like a.spec.ts`;
  return new SzkrabokError('not_found', `No tests found. Check files and grep, and ${rule}.`);
}

async function toResult(
  { succeeded, report, output }: Run,
  project: Project,
  watcher: FailureWatcher,
): Promise<Result> {
  if (!report) {
    const reason = output.replace(/^\s+at .*\n?/gm, '').trim();
    throw new OperationError('tests_failed', `Playwright Test ended without results.\n${reason}`, { output });
  }
  const failures = report.failures.filter(({ message }) => !message.startsWith('Error: No tests found'));
  if (failures.length === 0 && report.failures.length > 0) throw noTestsFound(project);
  const aboutTabs = await watcher.explain(failures);
  const data = { ...report, failures, output };
  const text = describeRun(data, output, project.cwd, aboutTabs);
  if (!succeeded) throw new OperationError('tests_failed', text, data);
  return { text, data };
}

/** A spec is a program, so an agent runs one only from its own folders, and never from what a page has downloaded. */
function checkFolders(call: Call, browser: SharedBrowser, { cwd, folder, configFile }: Project): void {
  for (const path of [configFile ?? folder, folder, cwd]) {
    if (isWithin(browser.paths.downloads, call.readable(path)) && !call.options.shell)
      throw new SzkrabokError(
        'denied',
        `${path} is among the downloads, which are never run. Use the project's folder.`,
      );
  }
}

export const runTest = defineOperation({
  name: 'browser_run_test',
  description: "Run Playwright specs (importing 'szkrabok/test') in this browser. params become TEST_<KEY> env vars.",
  input: {
    files: z.array(z.string()).optional(),
    grep: z.string().optional(),
    cwd: z.string().optional(),
    config: z.string().optional(),
    project: z.string().optional(),
    params: z.record(z.string(), z.unknown()).optional(),
    trace: z.boolean().optional(),
    updateSnapshots: z.boolean().optional(),
  },
  help: {
    files: "spec files (with an optional :line), folders, or parts of a file's name",
    grep: 'run only the tests whose title matches this regular expression',
    cwd: "the project's folder (default: the current one)",
    config: 'the Playwright config (default: the one in that folder)',
    project: 'run only this project of the Playwright config',
    params: 'values for the specs: user=ada arrives as process.env.TEST_USER',
    trace: 'record a Playwright trace of each test',
    updateSnapshots: 'write the snapshots that are missing or differ, in place of failing',
  },
  effect: 'destructive',
  feed: { did: 'Ran tests', tried: 'finish the tests' },
  runsCode: true,
  standard: true,
  command: {
    name: 'test',
    positional: ['files'],
    examples: [
      'szkrabok test',
      'szkrabok test specs/cart.spec.ts --grep checkout',
      'szkrabok test --cwd ../shop --project desktop',
    ],
  },
  deadline: () => HOUR,
  async run(call, args) {
    const project = findProject(call.cwd, args);
    const browser = await call.browser();
    checkFolders(call, browser, project);
    const runner = findRunner(project.folder);
    // The user's own TEST_PASSWORD wins, or their specs would be handed a password that was typed on some other site.
    const variables = {
      ...passwordVariables(call),
      ...(await secretVariables(call)),
      ...call.env,
      ...paramVariables(args.params ?? {}),
    };
    // As a part of this call, reading a screen shows the client nothing by itself.
    const reading = new Call(call.client, { profile: browser.profile }, { ...call.options, batched: true });
    const member = await reading.member();
    await closeKeptTabs(member);
    await using watcher = new FailureWatcher(reading, member);
    using policed = await policedEndpoint(member, watcher);

    // Without a config, results go to a temporary folder, so that no test-results folder appears in the project.
    const results = project.configFile ? undefined : await mkdtemp(join(tmpdir(), 'szkrabok-results-'));
    const flags = {
      config: project.configFile ?? project.folder,
      grep: args.grep,
      project: args.project,
      output: results,
      trace: args.trace && 'on',
      'update-snapshots': args.updateSnapshots && 'changed',
      // Playwright's default is a patch file among the results, which are temporary here.
      'update-source-method': args.updateSnapshots && results && 'overwrite',
    };
    const flagList = Object.entries(flags).flatMap(([flag, value]) => (value ? `--${flag}=${value}` : []));
    let run: Run | undefined;
    try {
      run = await runPlaywright(runner, [...project.filters, ...flagList], {
        cwd: project.cwd,
        env: {
          ...variables,
          SZKRABOK_CDP_ENDPOINT: policed.endpoint,
          SZKRABOK_PROFILE: browser.profile,
          SZKRABOK_EXPLAIN_FAILURES: '1',
        },
        signal: call.signal,
        progress: (message) => call.progress(message),
      });
      return await toResult(run, project, watcher);
    } finally {
      if (results && !JSON.stringify(run?.report ?? {}).includes(basename(results)))
        await rm(results, { recursive: true, force: true });
    }
  },
});
