import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { inputSchema, operations } from '@szkrabok/operations';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
// eslint-disable-next-line szkrabok/imports -- users meet the schema as their config file, so no entry exports it
import { configSchema } from '../../packages/runtime/src/config/schema.ts';
import { LIBRARY_ENTRIES } from '../../scripts/workspace.ts';
import { createSandbox, MCP_SERVER, ROOT } from '../support/sandbox.ts';
import { commandsUnder, createCli } from './command-line.ts';

function exported() {
  const files = [...Object.values(LIBRARY_ENTRIES), 'packages/mcp-client/src/generated/arguments.ts'];
  const options = { noResolve: true, noLib: true, types: [], module: ts.ModuleKind.Preserve };
  const program = ts.createProgram(
    files.map((file) => join(ROOT, file)),
    options,
  );
  const checker = program.getTypeChecker();
  return Object.keys(manifest.exports).flatMap((path) => {
    const entry = LIBRARY_ENTRIES[path.slice(2)];
    const module = entry && checker.getSymbolAtLocation(program.getSourceFile(join(ROOT, entry)));
    const names = module ? checker.getExportsOfModule(module).map(({ name }) => ` ${name}`) : [''];
    return names.map((name) => `export ${join('szkrabok', path)}${name}`);
  });
}

function argumentsIn({ properties = {}, required = [] }, prefix) {
  return Object.entries(properties).flatMap(([key, schema]) => {
    const { type = 'any', enum: choices } = schema.items ?? schema;
    const path = `${prefix}${key}${schema.items ? '[]' : ''}`;
    const line = `${path}${required.includes(key) ? '' : '?'}: ${choices?.join(' | ') ?? type}`;
    return [line, ...argumentsIn(schema.items ?? schema, `${path}.`)];
  });
}

const tools = () =>
  operations.flatMap((operation) => [
    `tool ${operation.name}${operation.listed || operation.standard ? '' : ' (off by default)'}`,
    ...argumentsIn(inputSchema(operation, { all: true }), `tool ${operation.name} `),
  ]);

/** Those that a running server answers. Each is sent an argument that it refuses, so none opens a browser. */
async function routes() {
  const sandbox = createSandbox();
  const env = { ...sandbox.env, SZKRABOK_TOKEN: 'surface' };
  const server = spawn(process.execPath, [MCP_SERVER, '--http', '0', '--tools', 'all'], { cwd: sandbox.cwd, env });
  onTestFinished(() => (server.kill('SIGKILL'), sandbox.remove()));
  const [address] = await once(createInterface(server.stdout), 'line');
  const candidates = ['POST /mcp', 'GET /browser/state-snapshot', 'POST /browser/no_such_tool'];
  const lines = [...candidates, ...operations.map(({ name }) => `POST /browser/${name}`)].map(async (route) => {
    const [method, path] = route.split(' ');
    const { status } = await fetch(new URL(path, address), {
      method,
      headers: { authorization: 'Bearer surface', 'content-type': 'application/json' },
      body: method === 'POST' ? '{ "no such argument": 1 }' : undefined,
    });
    return [404, 405].includes(status) ? [] : `route ${route}`;
  });
  return (await Promise.all(lines)).flat();
}

function commands() {
  const nameOf = (command) => (command.parent ? `${nameOf(command.parent)} ` : '') + command.name();
  const choices = ({ argChoices }) => (argChoices ? `: ${argChoices.join(' | ')}` : '');
  const spell = (argument) =>
    `${argument.required ? '<' : '['}${argument.name()}${argument.variadic ? '...' : ''}${argument.required ? '>' : ']'}`;
  return commandsUnder(createCli()).flatMap((command) => [
    ['command', nameOf(command), ...command.registeredArguments.map(spell)].join(' '),
    ...command.aliases().map((alias) => `command ${nameOf(command)} (also ${alias})`),
    ...command.options.map((option) => `flag ${nameOf(command)} ${option.flags}${choices(option)}`),
  ]);
}

function serverFlags() {
  const help = execFileSync(process.execPath, [MCP_SERVER, '--help'], { encoding: 'utf8' });
  return [...help.matchAll(/^ {2}(-.*?) {2}/gm)].map(([, flags]) => `flag szkrabok-mcp ${flags}`);
}

function configKeys({ def }, path) {
  const under = (key) => (path ? `${path}.${key}` : key);
  if (def.innerType) return configKeys(def.innerType, path);
  if (def.options) return def.options.flatMap((option) => configKeys(option, path));
  if (def.valueType) return configKeys(def.valueType, under('NAME'));
  if (def.shape) return Object.entries(def.shape).flatMap(([key, schema]) => configKeys(schema, under(key)));
  return [`config ${path}: ${def.type}`];
}

/** Whatever worked by the line `recorded` works by `current` too: a tool came on, or an argument became optional. */
function widens(current, recorded) {
  const loosest = (line) =>
    line
      .replace(' (off by default)', '')
      .replace(/(?<!\?): /, '?: ')
      .replace(/<([\w.-]+)>/g, '[$1]');
  const demands = (line) => line.match(/\(off by default\)|(?<!\?): |</g)?.length ?? 0;
  return loosest(current) === loosest(recorded) && demands(current) < demands(recorded);
}

/** Each part with the recorded lines that it still honours, so that the file only ever gains lines. */
function withHonoured(parts) {
  const recorded = readFileSync(join(import.meta.dirname, 'surface.txt'), 'utf8').split('\n');
  return parts.map((lines) => [...lines, ...recorded.filter((old) => lines.some((line) => widens(line, old)))]);
}

test('the public surface is as recorded. To record a deliberate change: npm test -- selftest/surface -u', async () => {
  const bins = Object.keys(manifest.bin).map((name) => `bin ${name}`);
  const parts = [bins, exported(), tools(), await routes(), commands(), serverFlags(), configKeys(configSchema)];
  await expect(
    `${withHonoured(parts)
      .map((lines) => lines.sort().join('\n'))
      .join('\n\n')}\n`,
  ).toMatchFileSnapshot('surface.txt');
});
