import { homedir } from 'node:os';
import { SzkrabokError, type Result } from '@szkrabok/driver';
import { runHook } from '../inject/hooks.ts';
import { loadProject, type Project } from '../project/project.ts';
import { describeScript, locationOf } from '../project/script.ts';
import type { Repl } from './repl.ts';

interface Command {
  argument?: string;
  summary: string;
  run(repl: Repl, argument: string, signal: AbortSignal): Promise<Result | undefined>;
  /** What its argument may be. */
  choices?(repl: Repl): Promise<string[]>;
}

const projectOf = (repl: Repl): Promise<Project> => repl.live.run(async (call) => loadProject(call));
const said = (text: string, data: Result['data'] = {}): Result => ({ text, data });

/** An operation's reply starts with the page's title and URL; the snapshot that follows is for an agent. */
const headline = ({ text, data }: Result): Result => ({ text: text.split('\n')[0] ?? '', data });

async function scriptNames(repl: Repl): Promise<string[]> {
  return (await projectOf(repl)).registry.flatMap(({ name, alias }) => (alias ? [name, alias] : [name]));
}

export const commands: Record<string, Command> = {
  help: {
    summary: 'List these commands',
    async run() {
      const lines = Object.entries(commands).map(
        ([name, { argument = '', summary }]) => `.${name} ${argument}`.padEnd(26) + summary,
      );
      const keys = 'Anything else is JavaScript for the page. Tab completes, Ctrl-C stops running code, Ctrl-D leaves.';
      return said([...lines, '', keys].join('\n'), { commands: Object.keys(commands) });
    },
  },
  tabs: {
    summary: 'List the tabs',
    run: ({ live }, _, signal) => live.perform('nav_tabs', { action: 'list' }, signal),
  },
  tab: {
    argument: 'TAB',
    summary: 'Move to a tab, by number or part of its URL or title',
    run: async ({ live }, tab, signal) => headline(await live.perform('nav_tabs', { action: 'select', tab }, signal)),
  },
  open: {
    argument: 'URL',
    summary: 'Open a new tab and move to it',
    run: async ({ live }, url, signal) => headline(await live.perform('nav_tabs', { action: 'new', url }, signal)),
  },
  inject: {
    argument: '[REF]',
    summary: 'Inject a URL, a file or a registered script, or list those',
    choices: scriptNames,
    async run(repl, typed, signal) {
      if (typed === '') {
        const lines = (await projectOf(repl)).registry.map(describeScript);
        return said(lines.join('\n') || 'No scripts are registered. Give a file or a URL.', { scripts: lines });
      }
      const ref = (repl.lastScript = typed.replace(/^~(?=\/)/, homedir));
      if (repl.watching) return void (await repl.watch(ref, signal));
      return repl.live.perform('browser_inject', { ref }, signal);
    },
  },
  reload: {
    summary: 'Reload the tab',
    run: async ({ live }, _, signal) => headline(await live.perform('nav_reload', {}, signal)),
  },
  watch: {
    argument: '[on|off|REF]',
    summary: 'Inject the last script, or REF, on each save and reload',
    choices: async (repl) => ['on', 'off', ...(await scriptNames(repl))],
    async run(repl, argument, signal) {
      if (argument === 'off' || (argument === '' && repl.watching)) {
        await repl.unwatch();
        return said('Not watching.');
      }
      if (argument !== '' && argument !== 'on') repl.lastScript = argument;
      await repl.watch(repl.lastScript, signal);
      return repl.lastScript === undefined ? said('Watching starts with the next .inject.') : undefined;
    },
  },
  build: {
    summary: 'Run the preBuild hook',
    run: ({ live }, _, signal) =>
      live.run(async (call) => {
        const project = loadProject(call);
        if (!project.hooks.preBuild) throw new SzkrabokError('usage', 'There is no build. Set preBuild in [hooks].');
        const output = await runHook('preBuild', project, call);
        return said(`${output}\nBuilt.`.trim(), { output });
      }, signal),
  },
  config: {
    summary: 'Show the profile, scripts, watched paths and hooks',
    async run(repl) {
      const { files, baseUrl, registry, watch, hooks } = await projectOf(repl);
      const data = {
        profile: repl.live.options.profile,
        files,
        baseUrl,
        scripts: registry.map(({ name, url }) => `${name} = ${locationOf(url)}`),
        watch: watch.paths,
        debounce: watch.debounce,
        preBuild: hooks.preBuild?.command,
        postInject: hooks.postInject?.command,
      };
      const lines = Object.entries(data).map(
        ([key, value]) => key.padEnd(12) + ([value].flat().join(`\n${' '.repeat(12)}`) || '-'),
      );
      return said(lines.join('\n'), data);
    },
  },
  dialog: {
    argument: 'accept|dismiss',
    summary: "Answer the page's dialog; a prompt's text follows accept",
    choices: async () => ['accept', 'dismiss'],
    async run({ live }, argument, signal) {
      const [, answer, text] = /^(accept|dismiss)(?:\s+(.*))?$/.exec(argument) ?? [];
      if (!answer) throw new SzkrabokError('usage', 'Use .dialog accept [TEXT] or .dialog dismiss.');
      return headline(await live.perform('interact_dialog', { accept: answer === 'accept', text }, signal));
    },
  },
  clear: { summary: 'Clear the screen', run: async ({ terminal }) => void terminal.clear() },
  exit: { summary: 'Leave; the browser stays open', run: async ({ terminal }) => void terminal.close() },
};

export function runCommand(line: string, repl: Repl, signal: AbortSignal): Promise<Result | undefined> {
  const [, name = '', argument = ''] = /^\.(\S+)\s*(.*)$/.exec(line.trim()) ?? [];
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw new SzkrabokError('usage', `There is no command .${name}. See .help.`);
  if (argument === '' && command.argument?.startsWith('[') === false)
    throw new SzkrabokError('usage', `Use .${name} ${command.argument}.`);
  return command.run(repl, argument.replace(/^(["'])(.*)\1$/, '$2'), signal);
}
