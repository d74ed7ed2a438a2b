import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

const { agent, site, sandbox, configure } = await setUpAgent({
  '/admin/users': '<h1>Users</h1><table><tr><th>Name<th>Role<tr><td>ada<td>admin<tr><td>bo<td>Tr1cky-word</table>',
  '/done': '<h1>Done</h1>',
});
const read = (name: string) => readFileSync(join(sandbox.cwd, name), 'utf8');

test('a password that is an ordinary word is masked in its field and where it was sent', async () => {
  await agent.show(`<form action="/done"><input name="who" aria-label="User"><input id="p" name="k" type="password"
    oninput="console.log(this.value); copy.textContent = this.value"><button>Send</button></form><p id="copy"></p>
    <button type="button" onclick="fetch('/done', { method: 'POST', body: JSON.stringify({ user: 'ada', x: p.value }) })">Call</button>`);
  const replies = [await agent.outcome('interact_type', { target: '#p', text: 'swordfish' })];
  for (const code of ['p.value', '[p.value]', '({ value: p.value })'])
    replies.push(await agent.result('extract_evaluate', { code }));
  replies.push(await agent.result('extract_snapshot'), await agent.result('interact_click', { target: 'text=Call' }));
  const request = (await agent.result('extract_network', { find: 'POST' })).data.requests[0].number;
  replies.push(await agent.result('extract_network', { request }));
  expect(replies.at(-1).data.requestBody).toBe('{"user":"ada","x":"***"}');
  replies.push(await agent.result('interact_click', { target: 'text=Send' }));
  for (const operation of ['extract_console', 'extract_network', 'nav_tabs', 'browser_export_test'])
    replies.push(await agent.result(operation));
  expect(JSON.stringify(replies)).toContain('/done?who=&k=***');
  expect(JSON.stringify(replies)).not.toContain('swordfish');
});

test.each([
  ['admin', ''],
  ['{{WORD}}', '[secrets]\nWORD = "WEAK_WORD"'],
])('after the password %s, the same word is left alone elsewhere', async (text, config) => {
  process.env.WEAK_WORD = 'admin';
  configure(config);
  await agent.show('<input type="password" id="word">');
  await agent.call('interact_type', { target: '#word', text });
  const page = await agent.result('nav_goto', { url: site.url('/admin/users?role=admin') });
  expect(page.text).toContain('/admin/users?role=admin');
  expect(page.text).toMatch(/ada.*admin/);
  expect(page.data.url).toBe(site.url('/admin/users?role=admin'));
  expect((await agent.result('workflow_scrape')).data.rows[0]).toEqual({ Name: 'ada', Role: 'admin' });
  expect(await agent.call('browser_export_test')).toContain('/admin/users?role=admin');
});

test("a data file and a file's path stay as they are, whatever the password", async () => {
  await agent.show('<input type="password">');
  await agent.call('interact_type', { target: 'input', text: 'Tr1cky-word' });
  expect(await agent.call('nav_goto', { url: site.url('/admin/users') })).not.toContain('Tr1cky');
  const saved = await agent.result('workflow_scrape', { path: 'Tr1cky-word/users.csv' });
  expect(saved.data.path).toBe(join(sandbox.cwd, 'Tr1cky-word/users.csv'));
  expect(saved.text).toContain(saved.data.path);
  expect(saved.text).toContain('bo,***');
  expect(read('Tr1cky-word/users.csv')).toContain('bo,Tr1cky-word');
});

test('an exported file reads a password from the environment, also where an address held it', async () => {
  const password = "c0rrect h&rse's";
  const address = site.url(`/done?word=${encodeURIComponent(password)}&page=2`);
  await agent.call('nav_goto', { url: address });
  await agent.call('nav_wait', { url: 'word=c0rrect%20h%26rse%27s' });
  await agent.call('nav_goto', { url: site.url('/done').replace('//', '//ada:in-the-addre55@') });
  await agent.show('<input type="password">');
  await agent.call('interact_type', { target: 'input', text: password });
  await agent.call('browser_export_test', { path: 'login.spec.js', title: `logs in with ${password}` });
  const spec = read('login.spec.js');
  expect(spec).not.toMatch(/c0rrect|addre55/);
  const [, written] = /goto\((.*)\);/.exec(spec);
  expect(new Function('secret', `return ${written}`)(() => password)).toBe(address);
});

test('a search box that calls itself a new password holds none', async () => {
  await agent.show('<input type="search" aria-label="Room" autocomplete="new-password">');
  await agent.call('interact_type', { target: 'input', text: 'Room 150' });
  expect(await agent.snapshot()).toContain('Room 150');
});
