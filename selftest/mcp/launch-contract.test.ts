// The `launch()` that a keeper calls is replaced by a double, so whatever reaches a browser some other way shows.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { createDriver, extensions, operations } from '@szkrabok/operations';
import * as runtime from '@szkrabok/runtime';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { launchHere as launch } from '@szkrabok/runtime/owner';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { createServer } from '../../packages/mcp/src/server.ts';
import { createSandbox } from '../support/sandbox.ts';
import { call, newClient } from './hosts.ts';

vi.mock('@szkrabok/runtime', () => ({ launch: vi.fn(), connect: vi.fn() }));
vi.mock('@szkrabok/runtime/owner', async (original) => ({ ...(await original()), launchHere: vi.fn() }));

const sandbox = createSandbox();
const PAGE = 'data:text/html,<title>Lent</title>';
let donor, otherWaysIn, driver, host;

beforeAll(async () => {
  for (const [name, value] of Object.entries(sandbox.env)) vi.stubEnv(name, value);
  writeFileSync(join(sandbox.cwd, 'x'), '1');
  const { launchHere } = await vi.importActual('@szkrabok/runtime/owner');
  donor = await launchHere({ profile: 'donor', cwd: sandbox.cwd });
  otherWaysIn = ['launch', 'launchPersistentContext', 'launchServer', 'connect', 'connectOverCDP'].map((method) =>
    vi.spyOn(chromium, method).mockRejectedValue(new Error(`chromium.${method} was called`)),
  );
});

beforeEach(async () => {
  launch.mockReset();
  driver = createDriver({ operations, extensions, cwd: sandbox.cwd });
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  const client = driver.client('contract');
  await createServer(driver, { era: 'legacy', call: (...args) => client.call(...args) }).connect(theirs);
  host = newClient();
  await host.connect(ours);
});

afterEach(async () => {
  await host.close();
  await driver.close();
  for (const spy of [runtime.launch, runtime.connect, ...otherWaysIn]) expect(spy).not.toHaveBeenCalled();
});

afterAll(async () => {
  await donor.close();
  vi.unstubAllEnvs();
  sandbox.remove();
});

/** Makes `launch()` hand out the donor's browser, under whatever name is asked for. */
function lendDonor() {
  const closedProfiles = [];
  launch.mockImplementation(async ({ profile }) => {
    let end;
    const closed = new Promise((resolve) => (end = resolve));
    const close = async () => {
      closedProfiles.push(profile);
      end('closed');
    };
    return { ...donor, profile, notices: [], closed, close };
  });
  return closedProfiles;
}

function sampleOf(schema, name) {
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf) return sampleOf(schema.anyOf[0], name);
  if (schema.type === 'array') return [sampleOf(schema.items, name)];
  if (schema.type !== 'object') return { string: name === 'url' ? PAGE : 'x', boolean: true }[schema.type] ?? 500;
  return Object.fromEntries((schema.required ?? []).map((key) => [key, sampleOf(schema.properties[key], key)]));
}

test('session_open passes its arguments to launch(), works in what it gives, and closes through it', async () => {
  const closedProfiles = lendDonor();
  const opened = await call(host, 'session_open', { profile: 'work', preset: 'default', headless: true, url: PAGE });
  expect(opened.text).toContain('Lent');
  expect(launch.mock.calls).toMatchObject([[{ profile: 'work', preset: 'default', headless: true }]]);
  expect(donor.context.pages().map((page) => page.url())).toContain(PAGE);

  await call(host, 'session_close');
  expect(closedProfiles).toEqual(['work']);
  await call(host, 'session_open', { profile: 'work' });
  expect(launch).toHaveBeenCalledTimes(2);
});

test('calls that race to open a profile on demand share one launch()', async () => {
  lendDonor();
  const replies = await Promise.all([1, 2, 3].map(() => call(host, 'nav_tabs', { profile: 'raced' })));
  expect(replies.map(({ isError }) => isError)).toEqual([undefined, undefined, undefined]);
  expect(launch).toHaveBeenCalledTimes(1);
});

test('when launch() refuses, no tool finds a browser, not even the one in the pool', async () => {
  launch.mockRejectedValue(new SzkrabokError('unreachable', 'The double refuses.'));
  const needNoBrowser = [
    'session_list',
    'browser_more',
    'session_close',
    'session_delete',
    'browser_export_test',
    'workflow_job',
  ];
  const needMore = {
    nav_wait: { text: 'x' },
    workflow_run: { code: 'back()' },
    workflow_steps: { steps: [{ operation: 'nav_back' }] },
  };
  const before = readdirSync(sandbox.home, { recursive: true }).filter((path) => path.endsWith('Local State'));

  for (const { name, inputSchema } of (await host.listTools()).tools) {
    if (needNoBrowser.includes(name)) continue;
    launch.mockClear();
    const { text } = await call(host, name, { ...sampleOf(inputSchema), ...needMore[name], profile: 'donor' });
    expect.soft(text, name).toContain('The double refuses.');
    expect.soft(launch.mock.calls, name).toMatchObject([[{ profile: 'donor' }]]);
  }
  expect(readdirSync(sandbox.home, { recursive: true }).filter((path) => path.endsWith('Local State'))).toEqual(before);
});
