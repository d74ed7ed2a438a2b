import { expect, test } from 'vitest';
import { setUpShop } from './shop.ts';

const { agent, site, run, failure, orders, archived } = await setUpShop({
  '/slow': (request, response) => setTimeout(() => response.end(), 2_000, site.reports.push(request.url)),
  '/file': (_, response) => response.writeHead(200, { 'content-disposition': 'attachment; filename=a.csv' }).end('a'),
});

test('rows are printed as a table, without what is empty or the same in all', async () => {
  await orders();
  expect(await run(`rows({ all: true }).filter((row) => row.Status === 'stale').slice(0, 4)`)).toBe(
    'Order|Total\nOrder 101|101.50\nOrder 105|105.50\nOrder 109|109.50\nOrder 113|113.50\n(4 rows; in all: Status=stale)',
  );
});

test('a refusal shows though the program caught it', async () => {
  await orders();
  const { text, data } = await agent.result('workflow_run', {
    code: `for (const row of rows({ all: true }).slice(11, 14)) try { click('Archive', { in: row }) } catch {}\n'all done'`,
  });
  expect(text).toMatch(
    /^click "Archive" ×2: confirmed\nclick "Archive" in "Order 113": refused.*"It is being shipped.".*\nall done$/,
  );
  expect([data.verdict, archived]).toEqual(['refused', [112, 114]]);
  await orders();
  const caught = await run(
    `const [row] = rows(); for (const _ of [1, 2]) try { click('Archive', { in: row }) } catch {}\n0`,
  );
  expect(caught).toMatch(/in "Order 101": confirmed\nclick "Archive" in "Order 101": failed, The row/);
});

test('a failure gives its line, the nearest matches, what was done and printed, and the screen', async () => {
  await orders();
  const { code, message } = await failure(`for (const id of [101, 102]) click('Archive', { in: 'Order ' + id })
    print('so far')
    click('Archiv', { in: 'Order 103' })
    click('Archive', { in: 'Order 104' })`);
  expect([code, archived]).toEqual(['not_found', [101, 102]]);
  expect(message).toMatch(
    /^Line 3, click "Archiv": Nothing matches .* Nearest: button "Archive" \[e\d+\] in "Order 103"\.\n/,
  );
  expect(message).toContain('\nclick "Archive" ×2 in "Order 101", "Order 102": confirmed\nso far\n');
  expect(message).toContain('[Order 111]|paid');
});

test('with nothing printed, the reply is what is new on screen, with a ref only where a name will not do', async () => {
  site.routes['/form'] =
    `<title>New</title><h1>New</h1><label>Name <input value="Ada"></label><label><input type="checkbox"> Private</label>
    <button onclick="more.hidden = false">More</button><button onclick="report(1)">Add</button><button onclick="report(2)">Add</button><p id="more" hidden><a href="/x">Help</a>`;
  const screen = await run(`goto('${site.url('/form')}')`);
  expect(screen.replace(/e\d+/g, 'e')).toBe('New · /form\n# New\n{Name="Ada"}{Private=false}[More][Add][e][Add][e]');
  expect(await run(`click('More')`)).toBe('+ [Help]');
  await run(`click('${/\[Add\]\[e\d+\]$/.exec(screen)?.[0]}')`);
  expect(site.reports).toEqual(['2']);
});

test('what is cut has a cursor', async () => {
  const lines = [];
  for (let args = { code: 'for (let n = 0; n < 500; n++) print(n)' }; args;) {
    const { text, data } = await agent.result('workflow_run', args);
    lines.push(...text.split('\n').filter((line) => /^\d+$/.test(line)));
    args = data.cursor && { cursor: data.cursor };
  }
  expect(lines).toEqual(Array.from({ length: 500 }, (_, n) => String(n)));

  site.routes['/wordy'] = Array.from({ length: 20 }, (_, n) => `<div>Part ${n} ${'word '.repeat(20)}</div>`).join('');
  const start = await run(`goto('${site.url('/wordy')}')`);
  const rest = await agent.call('workflow_run', { cursor: /cursor (c\d+)/.exec(start)?.[1] });
  expect(start.length).toBeLessThan(1_200);
  expect(`${start}\n${rest}`.match(/Part \d+/g)).toHaveLength(20);
});

test('a download is the first thing said, by a program and by a tool', async () => {
  const page = `<a href="/file" onclick="note.textContent = 'Preparing the file'">Export</a><p id="note">`;
  await agent.show(page);
  expect(await run(`click('Export'); print('ok')`)).toMatch(/^Downloaded .*a\.csv\nok$/);
  await agent.show(page);
  expect(await agent.call('interact_click', { target: 'Export' })).toMatch(
    /^Clicked .*\nDownloaded .*a-2\.csv\n\+ Preparing/,
  );
});

test('nothing is submitted after a click that did nothing, unless the program has looked', async () => {
  await agent.show(`<button>Choose</button><button onclick="report('sent')">Send</button>`);
  expect((await failure(`click('Choose'); click('Send')`)).message).toMatch(
    /because click "Choose" is unconfirmed.*wait\(\)/,
  );
  await agent.show(
    `<button>Choose</button><table><tr><th>Item<tr><td>Tea <button onclick="report('sent')">Send</button></table>`,
  );
  expect((await failure(`const [row] = rows(); click('Choose'); click('Send', { in: row })`)).code).toBe('unconfirmed');
  expect(site.reports).toEqual([]);
  expect(await run(`click('Choose'); if (has('Send')) click('Send')`)).toMatch(
    /click "Choose": unconfirmed.*\nclick "Send": confirmed/,
  );
});

const SLOW = `<button onclick="fetch('/slow?' + field.value, { method: 'POST' })">Send</button><input id="field" aria-label="Number">`;
const sending = (count: number) => `for (let n = 0; n < ${count}; n++) fill({ Number: n }, 'Send')\n'finished'`;
const sent = (count: number) => Array.from({ length: count }, (_, n) => `/slow?${n}`);

test.each([9, 3])(
  'a program that is cancelled stops, and the next one (%i) is not run before its client knows what was done',
  async (count) => {
    await agent.show(SLOW);
    const cancelling = new AbortController();
    const running = agent.outcome('workflow_run', { code: sending(9) }, { signal: cancelling.signal });
    await expect.poll(() => site.reports.length).toBe(2);
    cancelling.abort();
    expect(await running).toMatchObject({ error: { code: 'cancelled' } });
    expect((await failure(sending(count))).message).toMatch(
      /(not run|was cancelled).*\nfill "Send": confirmed\nfill "Send": unconfirmed.*may have been done/,
    );
    expect(site.reports).toEqual(sent(2));
    expect(await run('1 + 1')).toBe('2');
  },
);

test.each([
  ['with no code', {}, /finished$/],
  ['with the same code', { code: sending(23) }, /finished$/],
  ['with stop', { stop: true }, /^The program is stopped/],
])(
  'a long program pauses before the host gives up, and the next call %s does nothing twice',
  { tags: ['long'] },
  async (_, next, ending) => {
    await agent.show(SLOW);
    const { text, data } = await agent.result('workflow_run', { code: sending(23) });
    const before = site.reports.length;
    expect(data.paused).toBe(true);
    expect(text).toMatch(new RegExp(`^Not finished: paused at line 1.*\nfill "Send" ×${before}: confirmed`));
    expect(await agent.call('workflow_run', next)).toMatch(ending);
    expect(site.reports).toEqual(sent(next.stop ? before : 23));
    expect((await agent.fails('workflow_run', {})).code).toBe('usage');
  },
);

const boxes = (cell = '') =>
  Array.from({ length: 60 }, (_, n) => `<tr><td><input type="checkbox"><td>Mail ${n}${cell}<td>Ada`).join('');

test('checking every row of a table is one line', async () => {
  await agent.show(
    `<label><input type="checkbox" onclick="for (const box of document.querySelectorAll('td input')) box.checked = checked"> All</label><table>${boxes()}</table>`,
  );
  expect(await agent.call('interact_click', { target: 'All' })).toMatch(
    /^Clicked .*\n\+ checkbox "All" .*\n\+ \(60 rows are now checked\)$/,
  );
  expect(await run(`click('All')`)).toBe('+ {All=false}\n+ (60 rows are now unchecked)');
});

test('find gives a whole row on one line, whatever its cells hold', async () => {
  await agent.show(`<table>${boxes('<ul><li>red<li>blue</ul><form><p>Note</p><button>Keep</button></form>')}</table>`);
  const lines = (await agent.snapshot({ find: 'Mail 41|Mail 52' })).split('\n').slice(1);
  expect(lines).toEqual(
    [41, 52].map((n) => expect.stringMatching(new RegExp(`^checkbox .*Mail ${n} red blue Note button "Keep".*Ada$`))),
  );
});

test('a page that comes back with one row changed is told by that row, and a long address is shortened', async () => {
  await orders();
  const reply = await agent.call('interact_click', { target: 'button "Archive" in "Order 104"' });
  expect(reply.match(/link "Order \d+"/g)).toEqual(['link "Order 111"']);
  const { text, data } = await agent.result('nav_goto', {
    url: `/order?${'f[]=&'.repeat(20)}sort=${'up'.repeat(40)}&id=105`,
  });
  expect(text.split('\n')[0]).toMatch(/\/order\?sort=(up){11}…&id=105$/);
  expect(data.url).toContain('up'.repeat(40));
});

test("the page's own question is told, though the program printed something else", async () => {
  await agent.show(
    `<button onclick="box.showModal()">Delete</button><dialog id="box"><p>Really delete it?</p><button>Yes</button></dialog>`,
  );
  expect(await run(`click('Delete'); 'deleted'`)).toBe(
    'The page has a dialog open: "Really delete it? · Yes"\ndeleted',
  );
});

test('a click on what is selected already is no reason for doubt', async () => {
  await agent.show(`<div role="tab" aria-selected="true">Notes</div><button onclick="report('sent')">Send</button>`);
  expect(await run(`click('Notes'); click('Send'); 1`)).toBe('click "Send": confirmed\n1');
});

test("a screen keeps the page's own bars, and a text that it cuts has a cursor", async () => {
  site.routes['/rule'] = `<p>| a || b |</p><p>${'word '.repeat(60)}end</p>`;
  const start = await run(`goto('${site.url('/rule')}')`);
  expect(start).toContain('\n| a || b |\n');
  expect(await agent.call('workflow_run', { cursor: /cursor (c\d+)/.exec(start)?.[1] })).toMatch(/^(word ){60}end$/);
});

test('what an action brings is told again, if it had left the screen since it was last told', async () => {
  const lines = Array.from({ length: 300 }, (_, n) => `<p>Line ${n}`).join('');
  site.routes['/long'] =
    `<title>Long</title>${lines}<p><button onclick="said.textContent = 'Exported.'">Export</button><p id="said"><p>End`;
  for (let round = 0; round < 3; round++) {
    await run(`goto('${site.url('/long')}')`);
    expect(await run(`click('Export')`)).toContain('Exported.');
  }
});
