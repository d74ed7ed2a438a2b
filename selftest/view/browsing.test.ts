// @module-tag long
import { expect, test } from 'vitest';
import { rows } from './pages.ts';
import { setUp, useViewers } from './viewer.ts';

const openView = useViewers();
const DRAFT = `<title>Draft</title>${rows('<input id="text" oninput="report(value)">')}
<script>onbeforeunload = (event) => { if (text.value) event.preventDefault() }</script>`;

test('closing a tab lets its page ask first', async () => {
  const { viewAt, reported } = await setUp({}, { '/draft': DRAFT });
  const viewer = await viewAt(openView, '/draft', 'Draft');
  const tabs = () => viewer.page.locator('.tab .title').allInnerTexts();
  await viewer.clickRow(0);
  await viewer.page.keyboard.type('Half');
  await reported('Half');
  await viewer.button('Close Draft').click();
  await viewer.sees('Leave this page?');
  await viewer.button('Stay').click();
  await expect.poll(tabs).toEqual(['Draft']);
  await viewer.clickRow(0, 200);
  await viewer.page.keyboard.type('way');
  await reported('Halfway');

  await viewer.button('Open a tab').click();
  await viewer.seesTab('New tab');
  await viewer.button('Close Draft').click();
  await viewer.seesTab('Draft');
  await viewer.button('Leave').click();
  await expect.poll(tabs).toEqual(['New tab']);
});

test('Enter on a masked address loads the real one, and the stars never reach the site', async () => {
  const codes = [];
  const back = (request, response) => {
    codes.push(request.url.split('=')[1]);
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<title>Visit ${codes.length}</title>`);
  };
  const { site, viewAt } = await setUp({}, { '/back': back });
  const [first, second] = ['Zk3j9Qw81LmXv0TbR7', 'Hh72PqLs0aYe55NcD1'];
  const viewer = await viewAt(openView, `/back?code=${first}`, 'Visit 1');
  await viewer.go(site.url(`/back?code=${second}`));
  await viewer.seesTab('Visit 2');
  const address = viewer.page.getByLabel('Address');
  expect(await address.inputValue()).toBe(site.url('/back?code=***'));
  await address.press('Enter');
  await viewer.seesTab('Visit 3');
  await viewer.go(site.url('/back?code=***&more=1'));
  await viewer.sees('*** stands for a hidden value');
  expect(codes).toEqual([first, second, second]);
});
