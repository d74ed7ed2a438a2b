import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';

let served = 0;
const attachment = (name: string) => (_, response) =>
  response.writeHead(200, { 'content-disposition': `attachment; filename="${name}"` }).end(`copy ${++served}`);
let answerHeld: () => void;
const { agent, site, sandbox } = await setUpAgent({
  '/slow.csv': (_, response) => void setTimeout(() => response.end('late'), 900),
  '/held.csv': (_, response) => void (answerHeld = () => response.end('held')),
  '/report.csv': attachment('report.csv'),
  '/odd': attachment('../../.bashrc'),
});

async function downloaded(reply: string) {
  const pathIn = (text: string) => /Downloaded (.+)/.exec(text)?.[1];
  let path = pathIn(reply);
  await expect.poll(async () => (path ??= pathIn(await agent.snapshot()))).toBeDefined();
  return path;
}

test('downloads are saved under the profile, and none overwrites another', async () => {
  await agent.show('<a href="/report.csv">Export</a><a href="/report.csv" target="_blank">In a tab</a>');
  const paths = [
    await downloaded(await agent.click('Export')),
    await downloaded(await agent.click('In a tab')),
    await downloaded(await agent.call('nav_goto', { url: site.url('/report.csv') })),
  ];
  expect(paths.map((path) => basename(path))).toEqual(['report.csv', 'report-2.csv', 'report-3.csv']);
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(['copy 1', 'copy 2', 'copy 3']);
  expect(paths[0]).toContain(sandbox.home);
});

test("a download's name cannot leave the folder, and one made by a script is kept too", async () => {
  await agent.show(`<a href="/odd">Odd</a><button onclick="Object.assign(document.createElement('a'),
    { href: window.URL.createObjectURL(new Blob(['made'])), download: 'made.txt' }).click()">Make</button>`);
  const [odd, made] = [await downloaded(await agent.click('Odd')), await downloaded(await agent.click('Make'))];
  expect(dirname(odd)).toBe(dirname(made));
  expect(basename(odd)).toMatch(/^[^.].*bashrc/);
  expect(readFileSync(made, 'utf8')).toBe('made');
});

test.each([
  ['a download link', '<a href="/slow.csv" download>Export</a>'],
  [
    'a link that a script makes',
    `<button onclick="Object.assign(document.createElement('a'), { href: '/slow.csv', download: '' }).click();
      this.after('Your export is on its way')">Export</button>`,
  ],
  ['a download link in a frame', `<iframe src="/export"></iframe>`],
])('a click on %s waits for a slow server, and gives the path', async (_, html) => {
  site.routes['/export'] = '<a href="/slow.csv" download>Export</a>';
  await agent.show(html);
  const reply = await agent.click('Export');
  expect(reply).toContain('Downloaded');
  expect(readFileSync(await downloaded(reply), 'utf8')).toBe('late');
});

test('a click says that its download has not begun, unless the page has cancelled that', async () => {
  await agent.show(`<a href="/held.csv" download>Export</a>
    <a href="/held.csv" download onclick="navigation.onnavigate = (event) => event.preventDefault()">Cancelled</a>`);
  const reply = await agent.click('Export');
  expect(reply).toContain('a download, which has not begun yet');
  answerHeld();
  expect(readFileSync(await downloaded(reply), 'utf8')).toBe('held');
  expect(await agent.click('Cancelled')).not.toMatch(/download/i);
});

const REPORTS_FILES = `onchange="[...this.files].forEach((file) => file.text().then(report))"`;
writeFileSync(join(sandbox.cwd, 'my cv.txt'), 'ten years');

test.each([
  [
    'a button that opens a hidden input',
    `<input id="f" type="file" hidden ${REPORTS_FILES}><button onclick="f.click()">Attach</button>`,
  ],
  ['the label of a hidden input', `<label>Attach<input type="file" style="display:none" ${REPORTS_FILES}></label>`],
  [
    'an input that is never in the page',
    `<button onclick="Object.assign(document.createElement('input'),
    { type: 'file', onchange() { this.files[0].text().then(report) } }).click()">Attach</button>`,
  ],
])('a file is attached through %s', async (_, html) => {
  await agent.show(html);
  const reply = await agent.call('interact_upload', { target: await agent.ref('Attach'), paths: ['my cv.txt'] });
  expect(reply).toContain('Attached my cv.txt');
  await expect.poll(() => site.reports).toEqual(['ten years']);
});

test('an upload that cannot happen says why', async () => {
  await agent.show('<input type="file"><button>Plain</button>');
  const upload = (target: string, ...paths: string[]) => agent.fails('interact_upload', { target, paths });
  expect((await upload('input', 'gone.txt')).message).toContain('There is no file');
  expect((await upload('input', 'my cv.txt', 'my cv.txt')).message).toContain('takes one file');
  expect((await upload('button', 'my cv.txt')).message).toContain('nothing was attached');
  expect(await agent.call('interact_click', { target: 'input' })).toContain('use interact_upload');
});

test('a tall page comes in readable tiles, and a file holds it whole', async () => {
  await agent.show(
    '<body style="margin:0"><div style="height:3000px;background:red"></div><div style="height:500px;background:blue"></div>',
  );
  const tiles = (await agent.readAll('extract_screenshot', { fullPage: true })).map(({ images }) =>
    PNG.sync.read(Buffer.from(images[0].data, 'base64')),
  );
  expect(tiles.map(({ height }) => height)).toEqual([1500, 1500, 500]);
  expect(tiles.map(({ data }) => [...data.subarray(0, 3)].join())).toEqual(['255,0,0', '255,0,0', '0,0,255']);
  await agent.call('extract_screenshot', { fullPage: true, path: 'whole.png' });
  expect(PNG.sync.read(readFileSync(join(sandbox.cwd, 'whole.png'))).height).toBe(3500);
});

test('a screenshot of a target holds just that element', async () => {
  await agent.show('<div style="height:2000px"></div><p style="width:120px;height:40px;background:lime"></p>');
  const { images } = await agent.result('extract_screenshot', { target: 'p' });
  const { width, height, data } = PNG.sync.read(Buffer.from(images[0].data, 'base64'));
  expect([width, height, ...data.subarray(0, 3)]).toEqual([120, 40, 0, 255, 0]);
});

test('a page is saved as PDF, and a trace as a zip file', async () => {
  await agent.call('browser_trace', { action: 'start' });
  await agent.show('<h1>Invoice</h1>');
  const starts = async (operation: string, args: object) =>
    readFileSync((await agent.result(operation, args)).data.path as string, 'latin1').slice(0, 4);
  expect(await starts('extract_pdf', {})).toBe('%PDF');
  expect(await starts('browser_trace', { action: 'stop', path: 'trace.zip' })).toBe('PK\x03\x04');
});
