import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Route } from '../support/site.ts';
import { setUpAgent } from './agent.ts';

const { agent, site, configure } = await setUpAgent();
const LONG = { tags: ['long'] };

/** A PDF with one line on each page. */
const pdfOf = (...lines: string[]) => `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[${lines.map((_, page) => `${3 + 2 * page} 0 R`).join(' ')}]/Count ${lines.length}>>endobj
${lines
  .map((line, page) => {
    const drawing = `BT /F1 12 Tf 20 100 Td (${line}) Tj ET`;
    return `${3 + 2 * page} 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 200]/Contents ${4 + 2 * page} 0 R/Resources<</Font<</F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
${4 + 2 * page} 0 obj<</Length ${drawing.length}>>stream\n${drawing}\nendstream endobj`;
  })
  .join('\n')}
trailer<</Root 1 0 R>>
%%EOF`;

const serve =
  (pdf: string, headers = {}): Route =>
  (_, response) =>
    response.writeHead(200, { 'content-type': 'application/pdf', 'cache-control': 'no-store', ...headers }).end(pdf);
const pathIn = (reply: string) => /saved at (.+\.pdf)/.exec(reply)?.[1] ?? '';

test('the answer to a form gives its text and its file, and is asked for only once', async () => {
  const pdf = pdfOf('Total due 731 EUR', 'Pay by Friday');
  site.routes['/invoice'] = serve(pdf, { 'content-disposition': 'inline; filename="Invoice 7.pdf"' });
  await agent.show('<form method=post action=/invoice><button>Get it</button></form>');
  const reply = await agent.click('Get it');
  expect(reply).toMatch(/Invoice 7.pdf\n\(page 1 of 2\)\nTotal due 731 EUR\n\(page 2 of 2\)\nPay by Friday/);
  expect(readFileSync(pathIn(reply), 'utf8')).toBe(pdf);
  const text = await agent.call('extract_text');
  expect(text).toContain('Pay by Friday');
  expect(pathIn(text)).toBe(pathIn(reply));
  expect(await agent.snapshot({ find: 'friday' })).not.toContain('731');
  expect(site.requests.filter((path) => path === '/invoice')).toHaveLength(1);
});

test('one after another, a long one is read to its end', LONG, async () => {
  site.routes['/short.pdf'] = serve(pdfOf('Short'));
  site.routes['/long.pdf'] = serve(pdfOf(...Array.from({ length: 300 }, (_, page) => `Clause ${page + 1}`)));
  expect(await agent.call('nav_goto', { url: site.url('/short.pdf') })).toContain('Short');
  expect(await agent.call('nav_goto', { url: site.url('/long.pdf') })).toContain('Clause 1\n');
  expect((await agent.readAll()).at(-1)?.text).toContain('Clause 300');
  expect(await agent.show('<h1>A page</h1>')).not.toContain('PDF');
});

test('one that the page makes and opens in a new tab', LONG, async () => {
  await agent.show(`<button onclick="window.open(window.URL.createObjectURL(new Blob([pdf], { type: 'application/pdf' })))">Open</button>
    <script>const pdf = ${JSON.stringify(pdfOf('Boarding pass'))}</script>`);
  expect(await agent.click('Open')).toContain('Boarding pass');
});

test('those inside a page are read with it, unless the policy denies them', LONG, async () => {
  site.routes['/terms.pdf'] = serve(pdfOf('No refunds'));
  site.routes['/menu.pdf'] = serve(pdfOf('Soup of the day'));
  await agent.show('<h1>Papers</h1><embed src="/terms.pdf"><iframe src="OTHER/menu.pdf"></iframe>');
  await expect.poll(() => agent.snapshot()).toContain('The page shows a PDF');
  await expect.poll(() => agent.call('extract_text')).toMatch(/(?=[^]*No refunds)(?=[^]*Soup of the day)/);
  configure('[policy]\ndeny = ["localhost"]');
  expect(await agent.call('extract_text')).not.toContain('Soup');
});

test('a broken one is saved, and says why it has no text', LONG, async () => {
  site.routes['/broken.pdf'] = serve('%PDF-1.4 and nothing else');
  const reply = await agent.call('nav_goto', { url: site.url('/broken.pdf') });
  expect(reply).toContain('its text cannot be read');
  expect(readFileSync(pathIn(reply), 'utf8')).toBe('%PDF-1.4 and nothing else');
});
