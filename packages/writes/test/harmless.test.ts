import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fieldsOf } from '@szkrabok/driver';
import { loadSettings } from '@szkrabok/runtime/admin';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { isAmong, kindOf, lineFor, matchedOf } from '../src/harmless/kinds.ts';
import { addHarmless } from '../src/harmless/own-config.ts';

async function sent(text: string, postData = '', pressed = '') {
  const [method, url] = text.split(' ');
  const headers = { 'Content-Type': 'application/x-www-form-urlencoded' };
  const request = { method, url: new URL(url, 'https://a.test').href, postData, headers, isDocument: pressed !== '' };
  return matchedOf(request, await fieldsOf(request), `Clicked button "${pressed}".`);
}

test.for([
  ['POST a.test/search', ['POST /search', 'q=1'], ['POST https://b.test/search']],
  ['POST a.test/mail/{id}', ['POST /mail/12'], ['POST /mail/12/delete']],
  ['POST a.test/mail/{id}', ['POST /mail/12'], ['POST /mail/12', '_method=delete']],
  ['POST a.test/ajax?action=beat', ['POST /ajax', 'action=beat'], ['POST /ajax?action=beat', 'action=trash']],
  [
    'POST a.test/rpc?method=list',
    ['POST /rpc', '[{"method":"list"}]'],
    ['POST /rpc', '[{"method":"list"},{"method":"drop"}]'],
  ],
  [
    'POST a.test/gql?mutation=seen',
    ['POST /gql', '{"query":"mutation { seen }"}'],
    ['POST /gql', '{"query":"mutation { seen: drop }"}'],
  ],
  [
    'GET a.test/list?action=-1',
    ['GET /list?action=-1&nonce=1', '', 'Search'],
    ['GET /list?action=-1&nonce=1&all=Empty', '', 'Empty'],
  ],
  ['POST a.test/files/*/history', ['POST /files/a.txt/history'], ['POST /files/a.txt']],
  ['POST a.test/db?sql_query=SELECT%20*', ['POST /db', 'sql_query=SELECT+1'], ['POST /db', 'sql_query=DROP+TABLE+a']],
  ['POST a.test/%2a', ['POST /*'], ['POST /pay']],
  ['WS a.test/live', ['WS wss://a.test/live?id=1'], ['POST /live']],
] as const)('%s names one request and not the other', async ([line, one, other]) => {
  expect(kindOf(await sent(...one))).toBe(line);
  expect([isAmong([line], await sent(...one)), isAmong([line], await sent(...other))]).toEqual([true, false]);
});

test.for(['/api/*', 'post https://a.test/api/{list,find}', '*.test', ' POST  a.test:443/api/l*?q=a%20* '])(
  'a person may write %s',
  async (line) => {
    expect(isAmong([line], await sent('POST /api/list', 'q=a+b'))).toBe(true);
    expect(isAmong([line], await sent('WS wss://a.test/api/list'))).toBe(false);
  },
);

test("one line names what a page sends by itself to an address, and never takes in an action's write", () => {
  const [together, listed] = [new Set(['POST /a?do=1', 'POST /b?do=2']), ['POST /a?do={3,4}']];
  expect(lineFor('POST /a?do=1', together, listed)).toBe('POST /a?do={3,4,1}');
  expect(lineFor('POST /a?do=drop', together, listed)).toBe('POST /a?do=drop');
});

test("whatever a page puts in an address or a field, the request's line matches it, and no other value", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a*{},&=?#%/ "\\é\n'), minLength: 1 });
  const property = fc.asyncProperty(text, text, async (part, value) => {
    const withValue = (each: string) =>
      sent(`POST /x${encodeURIComponent(part)}`, `action=${encodeURIComponent(each)}`);
    const line = kindOf(await withValue(value));
    return isAmong([line], await withValue(value)) && !isAmong([line], await withValue(`${value}b`));
  });
  await fc.assert(property, { seed: 1 });
});

test.for([
  undefined,
  '# Mine\nprofile = "work"',
  '\ufeff# Mine\r\n[policy]\r\nwrites = "ask"\r\n\r\n[default]\r\nlocale = "de"\r\n',
  '[policy]\nharmless = [\n  "POST /old", # Mine\n]\n',
  'policy.writes = "ask" # Mine\n',
  'policy = { writes = "ask" } # Mine\n',
  '# Mine\n[policy.profiles.mail]\nwrites = "ask"\n',
])('a line is added to the config %j, and the rest stays', async (before) => {
  const home = mkdtempSync(join(tmpdir(), 'szk-harmless-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const file = join(home, 'config.toml');
  if (before) writeFileSync(file, before);
  const load = () => loadSettings({ cwd: home, env: { SZKRABOK_HOME: home } });
  const { policy, presets, profile } = load();
  await addHarmless(file, 'POST /b?do=1');
  await Promise.all(['POST /a', 'POST /b?do={1,2}', 'POST /a'].map((line) => addHarmless(file, line)));
  expect(load().policy.harmless.sort()).toEqual(['POST /a', 'POST /b?do={1,2}', ...policy.harmless]);
  expect(load()).toMatchObject({ presets, profile, policy: { writes: policy.writes } });
  expect(readFileSync(file, 'utf8').includes('# Mine')).toBe(before !== undefined);
});
