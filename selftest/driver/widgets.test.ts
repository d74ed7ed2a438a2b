// @module-tag long
import { expect, test } from 'vitest';
import { refAfter, setUpAgent } from './agent.ts';
import { APPS } from './apps/routes.ts';

const { agent, site } = await setUpAgent({ ...APPS });
const open = (path: string) => agent.call('nav_goto', { url: site.url(path) });
const fieldsOn = (page: string, values: Record<string, string>) =>
  Object.entries(values).map(([name, value]) => ({ target: refAfter(page, `"${name}"`), value }));

test("React's controlled inputs reach its state, and one that refuses is a failure", async () => {
  const page = await open('/react');
  await agent.call('workflow_fill_form', {
    fields: fieldsOn(page, { Name: 'Ada', Day: '2031-05-04', Heat: '70', Gift: 'true' }),
  });
  await agent.call('interact_select', { target: refAfter(page, 'Extras'), values: ['Milk', 'Lemon'] });
  expect(await agent.call('interact_click', { target: refAfter(page, 'clickable "Like"') })).toContain(
    '{"name":"Ada","day":"2031-05-04","heat":"70","gift":true,"extras":["Milk","Lemon"],"likes":1}',
  );
  expect(await agent.fails('interact_type', { target: refAfter(page, 'Frozen'), text: 'water' })).toMatchObject({
    code: 'not_taken',
  });
});

test('ProseMirror and CodeMirror hold exactly what was typed', async () => {
  const page = await open('/editors');
  const [letter, source] = ['Dear Ada,\n<b>żółw</b> 🙂', 'if (a) {\n  b("c");\n}'];
  await agent.call('workflow_fill_form', { fields: fieldsOn(page, { Letter: letter, Source: source }) });
  expect(await agent.evaluate('[letter(), source()]')).toEqual([letter, source]);
});

test("Bootstrap's dropdown and modal work from the replies alone", async () => {
  const page = await open('/bootstrap');
  expect(page).not.toContain('Rename');
  const menu = await agent.call('interact_click', { target: refAfter(page, 'Actions') });
  expect((await agent.fails('interact_click', { target: refAfter(menu, 'Delete') })).message).toContain('is disabled');
  const modal = await agent.call('interact_click', { target: refAfter(menu, 'Rename') });
  expect((await agent.fails('interact_click', { target: refAfter(page, 'Actions') })).message).toContain(
    'covered by dialog "Rename file"',
  );
  await agent.call('workflow_fill_form', {
    fields: fieldsOn(modal, { 'New name': 'b.txt' }),
    submit: refAfter(modal, 'Save'),
  });
  await expect.poll(() => site.reports).toEqual(['b.txt']);
  expect(await agent.call('interact_click', { target: refAfter(page, 'Starred') })).toContain('(checked)');
});

test("Shoelace's components are filled in one call", async () => {
  const page = await open('/shoelace');
  const values = { City: 'Oslo', Size: 'Large', 'Accept terms': 'true', Newsletter: 'false', Cash: 'true' };
  const reply = await agent.call('workflow_fill_form', {
    fields: fieldsOn(page, values),
    submit: refAfter(page, 'Order'),
  });
  await expect.poll(() => site.reports).toEqual(['city=Oslo&size=l&terms=on&pay=cash']);
  expect(reply).toContain('It ships today.');
  expect(await agent.call('interact_click', { target: refAfter(reply, 'Fine') })).toContain('- ## Ordered');
});

test('an operation of Swagger UI is executed from the replies alone', async () => {
  const click = (reply: string, words: string) => agent.call('interact_click', { target: refAfter(reply, words) });
  const trying = await click(await click(await open('/swagger'), 'Find a pet'), 'Try it out');
  await agent.call('interact_type', { target: refAfter(trying, 'textbox "id"'), text: '7' });
  expect(await click(trying, 'Execute')).toContain('Rex the 7th');
});
