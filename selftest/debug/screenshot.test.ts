// @module-tag long
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { refAfter, setUpAgent } from '../driver/agent.ts';

const PHONE = '<meta name="viewport" content="width=device-width">';
const swatch = (id: string, colour = '#224477', side = 30) =>
  `<div id="${id}" onmouseup="report(id)" style="float: left; margin: 5px; width: ${side}px; height: ${side}px; background: ${colour}"></div>`;
const withPolicy = (policy: string) => (_, response) =>
  response
    .writeHead(200, { 'content-type': 'text/html', 'content-security-policy': policy })
    .end('<!doctype html><button>One</button> <svg><circle cx="50" cy="50" r="30"/></svg>');

const { agent, site, sandbox } = await setUpAgent({
  '/frame': swatch('inner'),
  '/strict': withPolicy("default-src 'none'; require-trusted-types-for 'script'"),
  '/sandboxed': withPolicy('sandbox'),
});
const shot = (args = {}) => agent.result('extract_screenshot', args);
const save = (args = {}) => shot({ path: 'before.png', overwrite: true, ...args });
const compare = (args = {}) => shot({ compare: 'before.png', ...args });
const refusal = async (args = {}) =>
  (await agent.fails('extract_screenshot', { compare: 'before.png', ...args })).message;
const fileAt = (name: string) => join(sandbox.cwd, name);
const pictureOf = ({ images }) => PNG.sync.read(Buffer.from(images[0].data, 'base64'));
const htmlOf = (target: string) => agent.call('extract_html', { target });
const paint = (id: string) => agent.evaluate(`document.getElementById('${id}').style.background = '#999999'`);
const times = (count: number, write: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => write(index)).join('');
async function labelledIds(args = {}) {
  const { refs } = (await shot({ labels: true, ...args })).data;
  const ids = [];
  for (const ref of refs) ids.push(/id="(\w+)"/.exec(await htmlOf(ref))?.[1]);
  return ids;
}

describe('compare', () => {
  test('names what changed, and gives a picture only then', { tags: ['main'] }, async () => {
    await agent.show(
      `<p>Total <b>41</b></p><button id="pay" style="background: #224477; border: 0; padding: 20px">Pay</button>`,
    );
    await save();
    const same = await compare();
    expect([same.text, same.images]).toEqual(['Nothing changed.', undefined]);
    await paint('pay');
    await agent.evaluate(`document.querySelector('b').textContent = '47'`);
    const changed = await compare();
    expect(changed.text).toMatch(
      /^2 elements changed:\nb "47" \[e\d+\]: \d+% of its pixels\nbutton "Pay" \[e\d+\]: \d+% of its pixels, #224477 → #999999$/,
    );
    expect(await htmlOf(refAfter(changed.text, 'Pay'))).toContain('id="pay"');
    expect(pictureOf(changed).width).toBeLessThan(300);
  });

  test('names eight elements, and counts the rest', async () => {
    await agent.show(times(12, (index) => swatch(`s${index}`)));
    await save();
    await agent.evaluate(`document.querySelectorAll('div').forEach((each) => (each.style.background = '#224480'))`);
    expect((await compare()).text).toMatch(/^12 elements changed:\n(div#.*\n){8}and 4 more/);
  });

  test.each([false, true])('tells an insertion from what it pushed down, with fullPage %s', async (fullPage) => {
    await agent.show(`<!doctype html><body style="font: 14px/1.45 sans-serif; display: flex">
      <nav>${times(20, (index) => `<p>Section ${index}</p>`)}</nav>
      <main style="margin: 0 auto"><h1>Orders</h1>${times(40, (index) => `<p>Order ${index * 7919}</p>`)}</main>
      <footer style="position: fixed; inset: auto 0 0; background: #333; height: 40px"></footer>`);
    await save({ fullPage });
    expect((await compare()).text).toBe('Nothing changed.');
    await agent.evaluate(
      `document.querySelector('h1').insertAdjacentHTML('afterend', '<div class="alert" style="background: #fdd; padding: 9px">Late</div>')`,
    );
    const { text } = await compare();
    expect(text).toMatch(/1 element changed:\ndiv.alert "Late" .*\nMoved down \d+ px: p "Order 0" .* through p .*$/);
    expect(text.startsWith('The page was')).toBe(fullPage);
  });

  test.each(['', 'OTHER'])('finds the element in a frame at "%s/frame"', async (origin) => {
    await agent.show(`<h1>Shop</h1><iframe src="${origin}/frame"></iframe>`);
    await expect.poll(labelledIds).toEqual(['inner']);
    await save();
    await (await agent.page()).frames()[1].evaluate(`inner.style.background = '#999999'`);
    await expect.poll(async () => (await compare()).text).toMatch(/^1 element changed:\ndiv#inner .*100%/);
    await agent.call('interact_click', { target: (await compare()).data.changed[0].ref });
    await expect.poll(() => site.reports).toEqual(['inner']);
  });

  test('a target is compared wherever it is, and may grow', async () => {
    await agent.show(
      `${swatch('outside')}<div style="height: 2000px"></div><section style="width: 100px; height: 50px">${swatch('a')}</section>`,
    );
    await save({ target: 'section' });
    await paint('outside');
    expect((await compare({ target: 'section' })).text).toBe('Nothing changed.');
    await paint('a');
    await agent.evaluate(`document.querySelector('section').style.width = '120px'`);
    expect((await compare({ target: 'section' })).text).toMatch(
      /^The target was 100×50, and is now 120×50.\n1 element changed:\ndiv#a /,
    );
  });

  test.each([
    ['the browser', '<input autofocus>'],
    [
      'an editor',
      `<style>@keyframes blink { 50% { visibility: hidden } }</style><div><textarea autofocus></textarea>
      <i class="editor-cursor" style="position: absolute; width: 2px; height: 18px; background: black; animation: blink 0.3s steps(1) infinite"></i></div>`,
    ],
  ])('a caret that %s draws is no change', async (_, html) => {
    await agent.show(html);
    await save();
    for (const end = Date.now() + 700; Date.now() < end;) expect((await compare()).text).toBe('Nothing changed.');
  });

  test('refuses a picture that was taken in another way', async () => {
    await agent.show(`${PHONE}<h1>Shop</h1><div style="height: 2000px"></div>`);
    await save({ target: 'h1' });
    expect(await refusal()).toContain('it shows one element. Give the same target');
    await save({ labels: true });
    expect(await refusal()).toContain('it has labels');
    await save();
    expect(await refusal({ fullPage: true })).toContain('it shows the screen');
    await agent.evaluate('scrollTo(0, 100)');
    expect(await refusal()).toContain('scrolled to 0,0, and is now at 0,100');
    await agent.call('browser_resize', { width: 800, height: 600 });
    expect(await refusal()).toContain("its screen was 1280×720, and the tab's is 800×600");
    await agent.call('browser_emulate', { device: 'iPhone 15' });
    expect(await refusal()).toContain("its pixel ratio was 1, and the tab's is 3");
  });

  test("takes another program's picture only if its size is the same", async () => {
    await agent.show('<h1>Shop</h1>');
    const page = await agent.page();
    await page.screenshot({ path: fileAt('before.png') });
    expect((await compare()).text).toBe('Nothing changed.');
    await page.locator('h1').screenshot({ path: fileAt('before.png') });
    expect(await refusal()).toMatch(/it is \d+×\d+, and the new picture is 1280×720/);
  });

  test('reads how a stored picture was taken, and refuses a newer version', async () => {
    await agent.show(swatch('a'));
    const sample = readFileSync(join(import.meta.dirname, '../formats/screenshot.png'), 'latin1');
    writeFileSync(fileAt('before.png'), sample, 'latin1');
    expect(await refusal()).toContain('it shows one element');
    expect((await compare({ target: '#a' })).text).toBe('Nothing changed.');
    writeFileSync(fileAt('before.png'), sample.replace('"version":1', '"version":2'), 'latin1');
    expect(await refusal({ target: '#a' })).toContain('a newer szkrabok took it. Upgrade');
  });

  test('says what is wrong with a file', async () => {
    await agent.show('<h1>Shop</h1>');
    await save();
    const good = readFileSync(fileAt('before.png'));
    const vast = Buffer.from(good).fill(1, 16, 24);
    const files = { empty: '', 'not a PNG': 'text', damaged: good.subarray(0, 400), 'million pixels': vast };
    for (const [why, content] of Object.entries(files)) {
      writeFileSync(fileAt('before.png'), content);
      expect(await refusal()).toContain(why);
    }
    truncateSync(fileAt('before.png'), 60e6);
    expect(await refusal()).toContain('over 50.0MB');
    expect(await refusal({ compare: 'none.png' })).toContain('there is no such file. Save a screenshot');
    expect(await refusal({ compare: '.' })).toContain('not a file');
    expect(await refusal({ compare: '../before.png' })).toContain('Cannot read');
  });

  test('path saves the new picture, and replaces the earlier one only with overwrite', async () => {
    await agent.show(swatch('a'));
    await save();
    await paint('a');
    expect(await refusal({ path: './before.png' })).toContain('is the earlier picture');
    expect((await compare({ path: 'after.png' })).text).toMatch(/div#a .*\nSaved .*after.png \(1280×720\)/);
    expect((await compare({ compare: 'after.png' })).text).toBe('Nothing changed.');
    expect((await compare({ path: 'before.png', overwrite: true })).data.same).toBe(false);
    expect((await compare()).data.same).toBe(true);
  });

  test('a program can compare', async () => {
    await agent.show(swatch('a'));
    await save();
    await paint('a');
    const { text, images } = await agent.result('workflow_run', { code: `screenshot({ compare: 'before.png' })` });
    expect([text, images.length]).toEqual([expect.stringContaining('#224477 → #999999'), 1]);
  });
});

describe('labels', () => {
  test('every drawn ref can be clicked, and the page sees nothing', { tags: ['main'] }, async () => {
    await agent.show(`${swatch('a')}<button id="b" onmouseup="report(id)"><svg width="16" height="16"><circle r="9"/></svg></button>
      <canvas id="c" onmouseup="report(id)"></canvas><input autofocus id="d" onmouseup="report(id)">
      <svg width="500" height="220" onmouseup="report(event.target.id)">
        <rect id="bar" y="100" width="30" height="100" fill="teal"/>
        <circle id="slice" cx="150" cy="110" r="90" fill="none" stroke="red" stroke-width="12" stroke-dasharray="60 600"/>
        <polyline id="line" points="300,200 310,10 490,20" fill="none" stroke="green" stroke-width="3"/>
      </svg><button hidden>Hidden</button>
      <script>seen = 0; onload = () => new MutationObserver(() => seen++).observe(document, { subtree: true, childList: true, attributes: true })</script>`);
    const { text, data } = await shot({ labels: true });
    expect(text).toBe('Screenshot, 1280×720. 7 labels.');
    expect(await agent.evaluate('seen')).toBe(0);
    for (const target of data.refs) await agent.call('interact_click', { target });
    await expect.poll(() => site.reports).toEqual(['a', 'b', 'c', 'd', 'bar', 'slice', 'line']);
  });

  test('a label is beside a small element, and not on it', async () => {
    await agent.show(`<body style="margin: 50px">${times(5, (index) => swatch(`s${index}`, '#00ffff', 20))}`);
    const [plain, labelled] = [pictureOf(await shot()).data, pictureOf(await shot({ labels: true })).data];
    const cyan = (data: Buffer) =>
      new Uint32Array(Uint8Array.from(data).buffer).filter((pixel) => pixel === 0xffffff00).length;
    expect(labelled.equals(plain)).toBe(false);
    expect(cyan(labelled)).toBe(cyan(plain));
  });

  test('a crowd is counted, and a target enlarges it', async () => {
    await agent.show(`<button>Outside</button><section style="display: grid; grid: auto-flow 16px / repeat(8, 16px); gap: 2px; width: max-content">
      ${times(40, () => '<i style="background: teal"></i>')}</section>`);
    expect((await shot({ labels: true })).text).toMatch(/No room for \d+ more: give a target/);
    expect((await shot({ labels: true, target: 'section' })).text).toMatch(/ 40 labels, enlarged 3 times.$/);
  });

  test('what a modal dialog or a scroll area hides gets none', async () => {
    await agent.show(`${swatch('behind')}<iframe src="/frame"></iframe><dialog><button id="yes">Yes</button>
      <div style="height: 50px; overflow: auto"><p style="height: 90px"></p><button>Clipped</button></div></dialog>
      <script>document.querySelector('dialog').showModal()</script>`);
    expect(await labelledIds()).toEqual(['yes']);
  });

  test('fullPage labels what is off screen', async () => {
    await agent.show(`<div style="height: 1000px"></div>${swatch('low')}`);
    expect([await labelledIds(), await labelledIds({ fullPage: true })]).toEqual([[], ['low']]);
  });

  test.each(['/strict', '/sandboxed'])('they are drawn under the CSP of %s', async (path) => {
    await agent.call('nav_goto', { url: site.url(path) });
    expect((await shot({ labels: true })).text).toContain('2 labels');
  });
});

test('a secret stays covered in a difference and under labels', async () => {
  await agent.show(
    `<input type="password" aria-label="Password"><p style="color: #00ff00; font: bold 40px sans-serif"></p>`,
  );
  await agent.call('interact_type', { target: 'input', text: 'hunter2-Very-secret' });
  await save();
  await agent.evaluate(`void (document.querySelector('p').textContent = document.querySelector('input').value)`);
  for (const reply of [await compare(), await shot({ labels: true })]) {
    expect(reply.text).not.toContain('hunter2');
    expect(reply.text).toContain('grey boxes cover secrets');
    expect(pictureOf(reply).data.includes(Buffer.from([0, 255, 0, 255]))).toBe(false);
  }
});

test("on a phone, the stated size is the image's, and both options work", async () => {
  await agent.call('browser_emulate', { device: 'iPhone 15' });
  await agent.show(PHONE + swatch('a'));
  for (const path of ['phone.jpg', 'before.png']) {
    const { text, data } = await save({ path });
    expect([text, data.width, data.height]).toEqual([expect.stringContaining('(1179×1977)'), 1179, 1977]);
  }
  expect(PNG.sync.read(readFileSync(fileAt('before.png')))).toMatchObject({ width: 1179, height: 1977 });
  const inline = await shot();
  expect([inline.text, pictureOf(inline).width]).toEqual([expect.stringContaining('393×659'), 393]);
  expect(await labelledIds()).toEqual(['a']);
  await paint('a');
  expect((await compare()).text).toMatch(/^1 element changed:\ndiv#a \[e\d+\]: 100% of its pixels, #224477 → #999999/);
});
