import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { operations } from '@szkrabok/operations';
import { loadSettings } from '@szkrabok/runtime/admin';
import { afterAll, expect, test } from 'vitest';
import { createSandbox, ROOT } from '../support/sandbox.ts';
import { refusalOf } from './command-line.ts';
import { readPage } from './markdown.ts';

const sandbox = createSandbox();
afterAll(() => sandbox.remove());

const pagesIn = (folder, recursive) =>
  readdirSync(join(ROOT, folder), { recursive }).flatMap((name) => (name.endsWith('.md') ? join(folder, name) : []));
const tools = operations.map(({ name }) => name);
const toolLike = new RegExp(`^(${tools.map((name) => name.split('_')[0]).join('|')})_[a-z_]+$`);

function configProblem(text) {
  writeFileSync(join(sandbox.cwd, 'szkrabok.config.toml'), text);
  try {
    loadSettings({ cwd: sandbox.cwd, env: sandbox.env });
  } catch (error) {
    return error.message;
  }
}

function resolves(link, file, ownAnchors) {
  const [path, anchor] = link.split('#');
  const target = resolve(dirname(file), path);
  if (!existsSync(target)) return false;
  if (!anchor || (path && !path.endsWith('.md'))) return true;
  return (path ? readPage(readFileSync(target, 'utf8')).anchors : ownAnchors).includes(anchor);
}

async function problemsIn(text, file) {
  const { calls, configs, links, anchors, spans } = readPage(text);
  const problems = [];
  for (const call of calls) {
    const refusal = await refusalOf(call);
    if (refusal) problems.push(`${[call.program, ...call.words].join(' ')}: ${refusal}`);
  }
  return [
    ...problems,
    ...configs.flatMap((config) => configProblem(config) ?? []),
    ...spans.filter((span) => toolLike.test(span) && !tools.includes(span)).map((span) => `There is no tool ${span}`),
    ...links.filter((link) => !resolves(link, file, anchors)).map((link) => `The link ${link} leads nowhere`),
  ];
}

const pages = [...pagesIn('', false), ...pagesIn('docs', true), ...pagesIn('skills', true), 'automation/README.md'];

test.each(pages)('%s has only commands, config, tools and links that work', async (page) => {
  const file = join(ROOT, page);
  expect(await problemsIn(readFileSync(file, 'utf8'), file)).toEqual([]);
});

const block = (lang, text) => ['```' + lang, text, '```'].join('\n');

test.each([
  ['Run `szkrabok opne work`.', "unknown command 'opne'"],
  ['| a |\n|---|\n| `szkrabok session lsit` |', "unknown command 'lsit'"],
  ['Run `npm start -- open --heddless`.', "unknown option '--heddless'"],
  [block('sh', 'szkrabok click'), 'The target is missing'],
  [block('sh', 'szkrabok click e4 --count many'), 'must be a number'],
  [block('sh', 'git diff | A=1 npx szkrabok chat send \\\n  --wiat'), "unknown option '--wiat'"],
  [block('', '$ URL=$(szkrabok endpoint a b)\nws://x'), 'too many arguments'],
  [block('sh', 'claude mcp add szkrabok -- npx szkrabok-mcp --tools nope'), 'no tool or family "nope"'],
  [block('json', '{ "s": { "command": "szkrabok-mcp", "args": ["--port"] } }'), "unknown option '--port'"],
  [block('toml', '[mcp_servers.s]\ncommand = "szkrabok-mcp"\nargs = ["--port"]'), "unknown option '--port'"],
  [block('toml', '[default]\ntimzone = "UTC"'), 'unknown key "timzone"'],
  ['Call `nav_go`.', 'no tool nav_go'],
  ['[a](docs/nope.md)', 'leads nowhere'],
  ['[a](CONTRIBUTING.md#nope)', 'leads nowhere'],
])('the mistake in %j is found', async (text, problem) => {
  expect(await problemsIn(text, join(ROOT, 'README.md'))).toEqual([expect.stringContaining(problem)]);
});
