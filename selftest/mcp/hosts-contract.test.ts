import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { createSandbox, MCP_SERVER } from '../support/sandbox.ts';
import { call, stdioHost } from './hosts.ts';

const sandbox = createSandbox({ firstStart: true });
let standard, everything, defaultTools, allTools;

beforeAll(async () => {
  [standard, everything] = await Promise.all([stdioHost(sandbox), stdioHost(sandbox, ['--tools', 'all'])]);
  defaultTools = (await standard.listTools()).tools;
  allTools = (await everything.listTools()).tools;
});

afterAll(async () => {
  await Promise.all([standard.close(), everything.close()]);
  sandbox.remove();
});

const namesOf = (tools) => tools.map(({ name }) => name);

function* schemasIn(schema, path) {
  yield [schema, path];
  for (const [name, property] of Object.entries(schema.properties ?? {})) yield* schemasIn(property, `${path}.${name}`);
  for (const inner of [schema.items, schema.additionalProperties, ...(schema.anyOf ?? [])]) {
    if (typeof inner === 'object') yield* schemasIn(inner, `${path}[]`);
  }
}

describe('what hosts require', () => {
  test('names are unique and in the alphabet that every host takes', () => {
    for (const name of namesOf(allTools)) expect(name).toMatch(/^[a-zA-Z0-9_-]{1,64}$/);
    expect(new Set(namesOf(allTools)).size).toBe(allTools.length);
  });

  test('descriptions and instructions are present and under 2,048 characters', () => {
    for (const text of [everything.getInstructions(), ...allTools.map(({ description }) => description)]) {
      expect(text).toMatch(/^.{8,2047}$/s);
    }
  });

  test('schemas keep to the part of JSON Schema that every host takes', () => {
    for (const { name, inputSchema, outputSchema } of allTools) {
      expect(outputSchema, name).toBeUndefined();
      expect(inputSchema.type, name).toBe('object');
      expect(inputSchema.properties, name).toHaveProperty('profile');
      for (const keyword of ['oneOf', 'anyOf', 'allOf']) expect(inputSchema, name).not.toHaveProperty(keyword);
      for (const [schema, path] of schemasIn(inputSchema, name)) {
        for (const keyword of ['const', 'exclusiveMinimum', 'propertyNames', 'prefixItems', '$ref']) {
          expect(Object.keys(schema), path).not.toContain(keyword);
        }
        if (schema.type === 'array') expect(schema.items?.constructor, path).toBe(Object);
        for (const required of schema.required ?? []) expect(Object.keys(schema.properties), path).toContain(required);
      }
    }
  });

  test('every tool says whether it only reads and, if not, whether it destroys', () => {
    for (const { name, annotations } of allTools) {
      expect(annotations.readOnlyHint || typeof annotations.destructiveHint === 'boolean', name).toBe(true);
    }
    const hints = Object.fromEntries(allTools.map(({ name, annotations }) => [name, annotations]));
    expect(hints.extract_snapshot.readOnlyHint).toBe(true);
    expect(hints.session_delete.destructiveHint).toBe(true);
    expect(hints.session_open).toEqual(hints.nav_goto);
    for (const name of ['interact_click', 'extract_evaluate']) expect(hints[name].readOnlyHint, name).not.toBe(true);
  });

  // Playwright MCP 0.0.88 lists about 4,700.
  test("the default list costs at most an eighth of Playwright MCP's tokens", () => {
    expect(countTokens(JSON.stringify(defaultTools))).toBeLessThanOrEqual(580);
  });

  test('listing tools writes nothing', () => {
    expect([...readdirSync(sandbox.home), ...readdirSync(sandbox.cwd)]).toEqual([]);
  });
});

describe('--tools', () => {
  async function listedWith(...flags) {
    const host = await stdioHost(sandbox, flags);
    return namesOf((await host.listTools().finally(() => host.close())).tools);
  }

  test('the default list leads with programs, and the common tools can still be called by name', async () => {
    expect(namesOf(defaultTools)).toEqual(['workflow_run', 'browser_more', 'session_ask']);
    expect((await call(standard, 'session_list', {})).isError).toBeUndefined();
    expect(await listedWith('--tools', '-browser_more')).toContain('nav_goto');
  });

  test('without programs, the list has the common tools', async () => {
    expect((await listedWith('--tools', '-workflow_run')).sort().join(' ')).toBe(
      'annotate browser_more browser_run_test extract_console extract_evaluate extract_network extract_screenshot ' +
        'extract_snapshot extract_text interact_click interact_dialog interact_drag interact_hover interact_press ' +
        'interact_scroll interact_select interact_type interact_upload nav_back nav_goto nav_tabs nav_wait ' +
        'session_ask session_close session_list session_open workflow_fill_form workflow_steps',
    );
  });

  test('adds families and names, takes some away, and needs browser_run_code to be named', async () => {
    const names = await listedWith('--tools', 'browser, nav.reload,-extract_evaluate');
    expect(names).toEqual(expect.arrayContaining(['workflow_run', 'nav_reload', 'browser_resize']));
    for (const name of ['browser_run_code', 'extract_evaluate', 'nav_forward']) expect(names).not.toContain(name);
    expect(await listedWith('--tools', 'browser_run_code')).toContain('browser_run_code');
    expect(namesOf(allTools)).toContain('browser_run_code');
  });

  test.each(['browser_run_code', 'browser.run_code'])(
    '%s is refused while off, with how to turn it on',
    async (name) => {
      const { isError, text } = await call(standard, name, { code: '1' });
      expect(isError).toBe(true);
      expect(text).toContain('--tools browser_run_code');
    },
  );
});

describe('bad calls get a message to act on', () => {
  test.each([
    ['nav_gotoo', { url: 'about:blank' }, /nav_goto\b/],
    ['nav_goto', {}, /url/],
    ['nav_tabs', { action: 'open' }, /action.*list.*new/s],
    ['nav_goto', null, /"url" is missing/],
    ['nav_goto', '{"url":"about:blank"}', /object.*It takes: url/],
    ['interact_click', { ref: 'e1' }, /target/],
    ['nav_goto', { url: 'about:blank', profile: '../x' }, /profile/i],
  ])('%s %j', async (name, args, advice) => {
    const { isError, text } = await call(standard, name, args);
    expect(isError).toBe(true);
    expect(text).toMatch(advice);
  });

  test.each([null, undefined])('arguments of %s are no arguments', async (args) => {
    expect(await standard.callTool({ name: 'session_list', arguments: args })).not.toHaveProperty('isError');
  });
});

describe('the command line', () => {
  const run = (...flags) => spawnSync(process.execPath, [MCP_SERVER, ...flags], { ...sandbox, encoding: 'utf8' });

  test('--version and --help', () => {
    expect(run('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
    expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--tools <list>') });
  });

  test.each([
    [['--tools', 'extrct'], /"extrct".*extract/],
    [['--http', '70000'], /0 to 65535/],
    [['--porfile', 'work'], /--profile/],
  ])('%j is a usage error', (flags, advice) => {
    expect(run(...flags)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(advice) });
  });
});
