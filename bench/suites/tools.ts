import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { connect } from '../contestants/connection.ts';
import { szkrabok } from '../contestants/szkrabok.ts';
import { environmentOf, newHome } from '../workspace.ts';
import type { Run } from './suite.ts';

type Call = [tool: string, args: Record<string, unknown>, command?: string[]];

interface Case {
  label: string;
  /** Not timed. They come after the page has been loaded anew. */
  before?: Call[];
  call: Call;
  says: RegExp;
}

const program = (code: string): Call => ['workflow_run', { code }];
const PAINT = program(`evaluate("document.querySelector('h1').style.color = 'red'")`);
const SAVE_JOB: Call = [
  'workflow_job',
  { action: 'save', name: 'order', params: { customer: 'Ada' }, overwrite: true },
  ['job', 'save', 'order', '--param', 'customer=Ada', '--overwrite'],
];

function casesFor(url: string): Case[] {
  const order = program(`goto('${url}'); fill({ Customer: 'Ada' }, 'Save')`);
  const comparing = (fullPage: boolean): Omit<Case, 'label'> => ({
    before: [['extract_screenshot', { path: 'before.png', overwrite: true, fullPage }], PAINT],
    call: ['extract_screenshot', { compare: 'before.png' }],
    says: /1 element changed/,
  });
  return [
    { label: 'goto', call: program(`goto('${url}')`), says: /Orders/ },
    { label: 'click by name', call: program(`click('Export')`), says: /Files written/ },
    { label: 'fill', call: program(`fill({ Customer: 'Ada' }); print('Filled')`), says: /Filled/ },
    { label: 'rows', call: program(`rows().length`), says: /0/ },
    { label: 'text', call: program(`text().length`), says: /\d/ },
    { label: 'look for words', call: program(`look('Export')`), says: /Export/ },
    { label: 'job save', before: [order], call: SAVE_JOB, says: /order/ },
    {
      label: 'job run',
      call: [
        'workflow_job',
        { name: 'order', args: { customer: 'Bo' } },
        ['job', 'run', 'order', '--arg', 'customer=Bo'],
      ],
      says: /done/i,
    },
    { label: 'styles', call: ['extract_styles', { target: 'Save' }], says: /button "Save"/ },
    {
      label: 'logpoint',
      before: [['browser_logpoint', { clear: true }]],
      call: ['browser_logpoint', { at: 'site.js:5', expression: 'count' }],
      says: /Logging/,
    },
    {
      label: 'screenshot with labels',
      before: [['browser_logpoint', { clear: true }]],
      call: ['extract_screenshot', { labels: true }],
      says: /label/i,
    },
    { label: 'compare the screen', ...comparing(false) },
    { label: 'route to a file', call: ['browser_route', { url: '**/rates', file: 'rates.json' }], says: /rates/ },
  ];
}

const flagsOf = (args: Call[1]): string[] =>
  Object.entries(args).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    return value === true ? [flag] : value === false ? [] : [flag, String(value)];
  });

/** Whole calls of szkrabok's own tools, through MCP and as commands, on a small and a large page. */
export async function tools({ site, samples, runs, quick }: Run): Promise<void> {
  const [home, cwd] = [newHome(), newHome()];
  writeFileSync(join(cwd, 'package.json'), '{}');
  writeFileSync(join(cwd, 'rates.json'), '{}');
  await using agent = await connect(szkrabok, home, cwd);
  const [node = '', ...script] = szkrabok.cli?.command ?? [];
  async function shell(args: string[]): Promise<string> {
    const { stdout, stderr } = await promisify(execFile)(node, [...script, ...args], { cwd, env: environmentOf(home) });
    return stdout + stderr;
  }
  const ways: Record<string, (call: Call) => Promise<string>> = {
    MCP: async ([tool, args]) => (await agent.send(['browser_more', { tool, arguments: args }])).text,
    Command: ([tool, args, command]) => shell(command ?? [tool, ...flagsOf(args)]),
  };
  for (const [way, send] of Object.entries(ways)) {
    for (const rows of [20, quick ? 200 : 5000]) {
      const [url, who] = [site.url(`/orders?rows=${rows}`), `${way}, ${rows} rows`];
      for (const { label, before = [], call, says } of casesFor(url)) {
        const metric = { label: `${label}, ms` };
        await samples.attempt(metric, who, async () => {
          for (let round = 0; round < runs; round++) {
            for (const each of [program(`goto('${url}')`), ...before]) await send(each);
            assert.match(await samples.time(metric, who, () => send(call)), says);
          }
        });
      }
      await send(['browser_route', { action: 'remove' }]);
    }
  }
  await shell(['close']);
}
