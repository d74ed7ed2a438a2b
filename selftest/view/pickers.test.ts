// @module-tag long
import { expect, test } from 'vitest';
import { rows } from './pages.ts';
import { setUp, useViewers } from './viewer.ts';

const openView = useViewers();
const day = (name: string, value = '') =>
  `<input type="date" aria-label="${name}" value="${value}" style="width:150px" onchange="report('${name} ' + value)">`;
const TRIP = `<title>Trip</title>${rows(
  day('From'),
  day('To'),
  `<select id="seat" aria-label="Seat" onchange="report('seat ' + value)"><option>Any<option>Aisle<option>Window</select>`,
  '<input id="ticket" type="file">',
)}`;

test('a dialog belongs to its field, and says so when the page has moved on', async () => {
  const { site, startAgent, startView, reported } = await setUp({}, { '/trip': TRIP });
  const agent = await startAgent();
  await agent.goto('/trip');
  const viewer = await openView((await startView()).address);
  const { page } = viewer;
  const dialog = (name?: string) => page.getByRole('dialog', { name });
  const run = (code: string) => agent.call('extract_evaluate', { code });
  await viewer.seesTab('Trip');

  await viewer.clickRow(0, 138);
  await dialog('From').getByLabel('Value').fill('2031-05-17');
  await viewer.clickRow(1, 138);
  expect(await dialog('To').getByLabel('Value').inputValue()).toBe('');
  await dialog('To').getByLabel('Value').fill('2031-06-01');
  await viewer.button('Set').click();
  await reported('To 2031-06-01');

  await viewer.clickRow(2);
  await dialog('Seat').waitFor();
  await viewer.clickRow(9);
  await dialog().waitFor({ state: 'detached' });

  await viewer.clickRow(2);
  await dialog('Seat').waitFor();
  await run(`seat.innerHTML = '<option>Any<option>Window<option>Roof'`);
  await page.getByRole('option', { name: 'Aisle' }).click();
  await viewer.sees('your choice was not entered');

  await viewer.clickRow(2);
  await dialog('Seat').waitFor();
  await run('seat.remove()');
  await viewer.sees('that field is gone');
  await dialog().waitFor({ state: 'detached' });

  await viewer.clickRow(3);
  await dialog().waitFor();
  await run('ticket.remove()');
  await page
    .getByLabel('File', { exact: true })
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('hi') });
  await viewer.sees('may not have taken the file');

  await viewer.clickRow(0, 138);
  await dialog('From').waitFor();
  await agent.goto('/note');
  await dialog().waitFor({ state: 'detached' });
  expect(site.reports).toEqual(['To 2031-06-01']);
});

test('an upload and a download show how far they are', async () => {
  let finish;
  const invoice = (_, response) => {
    response.writeHead(200, { 'content-disposition': 'attachment; filename=big.bin', 'content-length': 4e6 });
    response.write(Buffer.alloc(1e6));
    finish = () => response.end(Buffer.alloc(3e6));
  };
  const { viewAt } = await setUp({}, { '/invoice': invoice });
  const viewer = await viewAt(openView, '/controls', 'Controls');
  const { page } = viewer;
  await viewer.clickRow(5);
  await viewer.sees(/big.bin\s+1.0 MB of 4.0 MB/);
  finish();
  await page.getByRole('link', { name: 'big.bin 4.0 MB' }).waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'detached' });

  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 1e4,
  });
  await viewer.clickRow(3);
  await page
    .getByLabel('File', { exact: true })
    .setInputFiles({ name: 'big.txt', mimeType: 'text/plain', buffer: Buffer.alloc(1e6) });
  await viewer.sees(/Sending\s+[1-9][\d.]* [kM]B of 1.0 MB/);
  await Promise.all([page.waitForEvent('requestfailed'), viewer.button('Cancel').click()]);
});

test('the first click opens a file chooser, though the page is busy when it comes', async () => {
  const { site, startAgent, startView } = await setUp();
  site.routes['/busy'] = `<title>Busy</title><input type="file" style="position:fixed;inset:0;width:100%;height:100%">
    <script>addEventListener('mousemove', () => { for (const end = Date.now() + 400; Date.now() < end; ); }, { once: true })</script>`;
  await (await startAgent()).goto('/busy');
  const viewer = await openView((await startView()).address);
  await viewer.seesTab('Busy');
  await viewer.clickRow(0);
  await expect.poll(() => viewer.page.getByLabel('File', { exact: true }).count()).toBe(1);
});
