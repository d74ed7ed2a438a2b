// @module-tag long
import { beforeEach, expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

const TOKEN = 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0NTY3ODkwIn0.dBjftJeZ4CVP';
const { agent, other, site, configure } = await setUpAgent({
  '/login': (_, response) => {
    const cookies = ['sid=opensesame; HttpOnly', 'lang=en; Max-Age=9999', 'u=a81f09c2d77e', 'deep=yes; Path=/admin'];
    response.writeHead(303, { 'set-cookie': cookies, location: '/app' }).end();
  },
  '/app': `<script>
    localStorage.theme = 'dark';
    localStorage.state = JSON.stringify({ todos: ['Buy milk'], user: { id: 7, jwt: 'short', x: '${TOKEN}' } });
    sessionStorage.step = '2';
    const opening = indexedDB.open('notes', 3);
    opening.onupgradeneeded = () => opening.result.createObjectStore('drafts').put('text', 1);
    opening.onsuccess = () => report('stored');
  </script>`,
  '/cookies': (request, response) => response.end(request.headers.cookie ?? ''),
});

const storage = (args = {}) => agent.call('browser_storage', args);
const sent = () => agent.evaluate(`fetch('/cookies').then((answer) => answer.text())`);

beforeEach(async () => {
  await agent.call('nav_goto', { url: site.url('/login') });
  await expect.poll(() => site.reports).toContain('stored');
});

test(
  'the list shows every store, and hides what may be a login unless the config allows it',
  { tags: ['main'] },
  async () => {
    const { text, data } = await agent.result('browser_storage');
    for (const line of [
      'lang = en (until ',
      'deep = yes (/admin)',
      'sid = *** (HttpOnly)',
      'theme = dark',
      'state = {"todos":["Buy milk"],"user":{"id":7,"jwt":"***","x":"***"}}',
      'step = 2',
      'notes (version 3, "drafts": 1 record)',
      'showLogins',
    ])
      expect(text).toContain(line);
    const one = await agent.result('browser_storage', { action: 'get', name: 'state' });
    expect(JSON.stringify([text, data, one])).not.toMatch(/opensesame|a81f09|eyJ|short/);

    configure('[policy]\nshowLogins = true');
    expect(await storage({ action: 'get', name: 'sid' })).toContain('sid = opensesame');
    expect(await storage({ action: 'get', name: 'state' })).toContain(TOKEN);
  },
);

test('set finds the store by the name, and a cookie keeps its attributes', async () => {
  await storage({ action: 'set', name: 'theme', value: `"light'\n` });
  await storage({ action: 'set', name: 'fresh', value: '', kind: 'sessionStorage' });
  expect(await agent.evaluate('[localStorage.theme, sessionStorage.fresh]')).toEqual([`"light'\n`, '']);
  await storage({ action: 'set', name: 'sid', value: 'another' });
  await storage({ action: 'set', name: 'beta', value: 'on', maxAge: 60 });
  expect(await sent()).toMatch(/sid=another.*beta=on/);
  expect(await agent.evaluate('document.cookie')).not.toContain('sid=');
});

test('clear takes one name, one kind or everything, and only from this site', async () => {
  await other.call('nav_goto', { url: site.url('/login', 'localhost') });
  await storage({ action: 'clear', name: 'lang' });
  expect(await sent()).toMatch(/^(?!.*lang=).*sid=/);
  await storage({ action: 'clear', kind: 'localStorage' });
  expect(await agent.evaluate('[localStorage.length, sessionStorage.length]')).toEqual([0, 1]);
  expect(await storage({ action: 'clear' })).toMatch(/Cleared cookies \(\d\), sessionStorage \(1\), indexedDB \(1\)/);
  expect(await storage()).toContain('empty: cookies, localStorage, sessionStorage, indexedDB');
  expect(await other.call('browser_storage')).toMatch(/sid = [^]*theme = dark/);
});

test('mistakes are refused, and lose nothing', async () => {
  const refusal = async (args) => (await agent.fails('browser_storage', args)).message;
  expect(await refusal({ action: 'clear', name: 'nothing' })).toContain('has no nothing');
  expect(await refusal({ action: 'clear', path: '/admin' })).toContain('only for setting a cookie');
  expect(await refusal({ action: 'set', name: 'new', value: '1' })).toContain('"kind" is missing');
  expect(await refusal({ action: 'set', name: 'sid', value: 'a;b' })).toContain('refused the cookie');
  expect(await refusal({ action: 'set', name: 'a', value: '1', domain: 'localhost' })).toContain("not this site's");
  await agent.evaluate(`void (localStorage.filler = 'x'.repeat(5e6))`);
  expect(await refusal({ action: 'set', name: 'theme', value: 'x'.repeat(9e5) })).toMatch(/^.{0,200}quota.{0,200}$/s);
  expect(await sent()).toContain('sid=opensesame');
  await agent.call('nav_goto', { url: 'about:blank' });
  expect(await refusal({})).toContain('nav_goto first');
});
