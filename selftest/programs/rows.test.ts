// @module-tag long
import { expect, test } from 'vitest';
import { setUpShop } from './shop.ts';

const { agent, site, run, value, failure, orders, archived } = await setUpShop();

test(
  'reads one page and says that there are more, or all of them from wherever the list stands',
  { tags: ['main'] },
  async () => {
    await orders();
    expect(await run('rows().length')).toBe(
      '(rows gave 10 rows and stopped early: there are more pages: add {all: true})\n10',
    );
    const sum = `rows('table', { all: true }).reduce((sum, row) => sum + Number(row.total), 0)`;
    expect([await run(sum), await run(`click('›'); ${sum}`)]).toEqual(['2837.5', '2837.5']);
    expect(await value('rows()[0].Order')).toBe('Order 101');
    expect(await run(`rows({ all: true, limit: 12 }).length`)).toMatch(/stopped early: there are more than 12\)\n12$/);
  },
);

test.each(['row', 'row.Order'])(
  'a row of any page is a target as %s, though the list shifts and reloads',
  async (scope) => {
    await orders();
    const reply = await run(`for (const row of rows({ all: true }))
    if (row.Status === 'stale' && row.Order !== 'Order 113') click('Archive', { in: ${scope} })
    print('done')`);
    expect(archived).toEqual([101, 105, 109, 117, 121, 125]);
    expect(reply).toBe('click "Archive" ×6: confirmed\ndone');
  },
);

test('a row leads to its page, and is found again after that', { tags: ['main'] }, async () => {
  await orders();
  expect(await value(`rows().slice(0, 2).map((row) => { click(row.Order, { in: row }); return text('h1') })`)).toEqual([
    'Order 101',
    'Order 102',
  ]);
  await orders();
  expect(await value(`goto(rows()[2]); url()`)).toBe(site.url('/order?id=103'));
});

test('checked rows are not lost to a change of page, and a row that has gone is not taken for another', async () => {
  await orders();
  const lost = await failure(
    `const all = rows({ all: true }); for (const row of [all[0], all[15]]) click('checkbox', { in: row })`,
  );
  expect(lost.message).toMatch(/"Order 116" is on another page.*lose the rows that are checked/);
  await orders();
  const gone = await failure(`const [row] = rows(); click('Archive', { in: row }); click('Archive', { in: row })`);
  expect([gone.code, archived]).toEqual(['not_found', [101]]);
});

test('rows that are alike are refused, and a column that does not exist is an error', async () => {
  await agent.show(
    `<table><tr><th>Item<th>${'<tr><td>Tea<td><button onclick="report(1)">Drop</button>'.repeat(2)}</table>`,
  );
  expect((await failure(`click('Drop', { in: rows()[1] })`)).code).toBe('ambiguous');
  expect((await failure(`rows().filter((row) => row.State !== 'keep')`)).message).toContain(
    'no column "State". They have: Item',
  );
  expect(site.reports).toEqual([]);
});

test('a click on a row does not land on a control in it', async () => {
  await agent.show(
    `<table><tr><th>A<th>B<th>C<tr onclick="report(event.target.localName)"><td>Tea<td><button style="width:300px">Delete</button><td>Pot</table>`,
  );
  await run('click(rows()[0])');
  expect(site.reports).toEqual(['td']);
});

test('reads cards, and follows a button that loads more', { tags: ['main'] }, async () => {
  await agent.show(`<nav>${'<a href="/x">A long entry of the menu</a>'.repeat(9)}</nav><div id="list"></div>
    <button onclick="more()">Load more</button><script>let count = 0; function more() {
      for (let n = 0; n < 3; n++) list.insertAdjacentHTML('beforeend', '<div class="card"><h3><a href="/p/' + ++count + '">Pot ' + count + '</a></h3><p>£' + count + '<span hidden>old</span></div>');
      if (count > 8) document.querySelector('button').remove() } more()</script>`);
  expect(await value('rows({ all: true }).map((row) => row.title)')).toEqual(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => `Pot ${n}`),
  );
  expect(await value(`[rows('#list').length, rows('.card:first-child').length]`)).toEqual([9, 1]);
  expect(await run('rows().slice(0, 2)')).toBe('text|url\nPot 1 £1|/p/1\nPot 2 £2|/p/2');
});

const virtualGrid = (stated: number, delay: number) => `<div role="grid" aria-rowcount="${stated}">
  <div role="row"><span role="columnheader">Name</span><span role="columnheader">Do</span></div>
  <div id="area" style="height:300px;overflow:auto"><div id="body" style="height:${120 * 30}px;position:relative"></div></div></div>
  <script>function draw() { const first = Math.floor(area.scrollTop / 30); let html = '';
    for (let n = Math.min(first + 11, 119); n >= first; n--) html += '<div role="row" style="position:absolute;height:30px;top:' + n * 30 + 'px"><span role="gridcell">Part ' + n + '</span> <span role="gridcell"><button onclick="report(' + n + ')">Order</button></span></div>';
    body.innerHTML = html }
  let timer; area.onscroll = () => ${delay ? `(clearTimeout(timer), timer = setTimeout(draw, ${delay}))` : 'draw()'}; draw()</script>`;

test.each([0, 150])(
  'scrolls through a grid that draws its rows after %i ms, and back to one of them',
  async (delay) => {
    await agent.show(virtualGrid(121, delay));
    const names = await value(
      `const all = rows({ all: true }); click('Order', { in: all[70] }); all.map((row) => row.Name)`,
    );
    expect(names).toEqual(Array.from({ length: 120 }, (_, n) => `Part ${n}`));
    expect(site.reports).toEqual(['70']);
  },
);

test('follows a page that grows as it is scrolled', async () => {
  await agent.show(`<ul id="list"></ul><script>let count = 0; const add = () => { for (let n = 0; n < 20; n++) list.insertAdjacentHTML('beforeend', '<li style="height:60px">Post ' + ++count) };
    onscroll = () => count < 60 && scrollY + innerHeight > document.body.scrollHeight - 50 && setTimeout(add, 200); add()</script>`);
  expect(await run('rows({ all: true }).length')).toBe('60');
});

test('says that it stopped early, and leaves the Next of a form alone', async () => {
  await agent.show(virtualGrid(501, 0));
  expect(await run('rows({ all: true }).length')).toContain('stopped early: the list says that it has 500');
  const table = '<table><tr><th>Item<th>Count<tr><td>Tea<td>1</table>';
  await agent.show(`${table}<a rel="next" href="/missing">More</a>`);
  expect(await run('rows({ all: true }).length')).toContain('stopped early: the next page answered HTTP 404');
  await agent.show(`${table}<aside style="float:right"><a href="/report">›</a></aside>`);
  expect([await run('rows({ all: true }).length'), site.reports]).toEqual(['1', []]);
  await agent.show(`<form method="post" action="/report">${table}<button>Next</button></form>`);
  expect([await run('rows({ all: true }).length'), site.reports]).toEqual(['1', []]);
  await agent.show(`${table}<button onclick="report('paid')">Next</button><a class="folder" href="/report">Drafts</a>`);
  expect([await run('rows({ all: true }).length'), site.reports]).toEqual(['1', []]);
});

const tableOf = (names: string[], more = '') =>
  `<table ${more}><tr><th>#<th>Name<th></tr>${names.map((name, n) => `<tr><td>${n + 1}<td>${name}<td><button onclick="drop(this, ${n + 1})">Drop</button>`).join('')}</table>`;
const SIX = ['Tea', 'Pot', 'Cup', 'Jug', 'Pan', 'Lid'];

test('a row is not taken for its like in another list', async () => {
  site.routes['/hosts'] =
    `<button onclick="title_.textContent = 'Live'">Live</button><h2 id="title_">Staging</h2>${tableOf(['db'])}<script>const drop = () => report(location.search)</script>`;
  const start = `goto('${site.url('/hosts?env=test')}'); const [row] = rows({ all: true })`;
  await run(`${start}; goto('?env=live'); click('Drop', { in: row })`);
  await run(`${start}; goto('?env=live'); click('Drop', { in: row.Name })`);
  expect((await failure(`${start}; click('Live'); click('Drop', { in: row })`)).code).toBe('not_found');
  expect(site.reports).toEqual(['?env=test', '?env=live']);
});

test('numbers that only count the rows do not tell twins apart once the list has been counted anew', async () => {
  await agent.show(`${tableOf(['Pot', 'Tea', 'Tea', 'Cup'])}<script>function drop(button, id) { report(id); button.closest('tr').remove();
    [...document.querySelectorAll('td:first-child')].forEach((cell, n) => cell.textContent = n + 1) }</script>`);
  const { code } = await failure(`const all = rows(); for (const at of [0, 3, 1]) click('Drop', { in: all[at] })`);
  expect([code, site.reports]).toEqual(['ambiguous', ['1', '4']]);
  await run(`click('Drop', { in: rows()[1] })`);
  expect(site.reports.at(-1)).toBe('3');
});

test("a wizard's Next is left alone, and one that passes for a pager's is reported if it writes", async () => {
  const page = `${tableOf(SIX)}<button onclick="report('ordered')">Next</button>`;
  await agent.show(`<h1>Step 2 of 3</h1>${page}`);
  expect([await run('rows({ all: true }).length'), site.reports]).toEqual(['6', []]);
  await agent.show(page);
  expect(await run('rows({ all: true }).length')).toMatch(
    /^rows, clicking for the next page: confirmed\n.*stopped early/,
  );
});

test.each([
  [
    'an arrow with no name',
    '<div class="pagination"><button id="on"><svg class="chevron-right" width="9" height="9"/></button></div>',
  ],
  [
    'a bare Next between two tables',
    `<button id="on">Next</button><h2>Others</h2>${tableOf(SIX)}<button onclick="report('other')">Next</button>`,
  ],
  ['a count to load', '<button id="on">Load 20 more</button>'],
])('follows %s, past a placeholder', async (_, pager) => {
  await agent.show(`${tableOf(SIX, 'id="own"')}${pager}<script>on.onclick = () => { const { innerHTML } = own; on.disabled = true;
    own.innerHTML = '<tr><th>#<th>Name<th><tr><td colspan="3">Fetching'; setTimeout(() => own.innerHTML = innerHTML.replaceAll('<td>Tea', '<td>Oil'), 1200) }</script>`);
  expect([await run(`rows('#own', { all: true }).length`), site.reports]).toEqual(['12', []]);
});

test('says that there are more where it knows no way to them', async () => {
  await agent.show(`${tableOf(SIX)}<p>Showing 1-6 of 18 <select><option>1<option>2</select>`);
  expect(await run('rows({ all: true }).length')).toContain('stopped early: the list says that it has 18');
});

test('cells give their boxes and their signs, and a field is known by its column', async () => {
  await agent.show(`<style>.owed::before { content: '-' }</style><table><tr><th>Name<th>Done<th>Sum<th>Count
    <tr><td>Tea<td><input type="checkbox" checked><td class="owed">5<td><input onchange="report('tea ' + value)">
    <tr><td>Pot<td><input type="checkbox"><td>7<td><input onchange="report('pot ' + value)"><tr><td colspan="4">No more</table>`);
  expect(await run(`fill({ Count: 2 }, { in: rows()[1] }); fill({ Count: 3 }, { in: 'Tea' }); rows()`)).toMatch(
    /\nName\|Done\|Sum\|Count\nTea\|true\|-5\|3\nPot\|false\|7\|2$/,
  );
  expect(site.reports).toEqual(['pot 2', 'tea 3']);
});

test('a last page with one card is read, and the posts that turn pages are not taken for a write', async () => {
  site.routes['/cards'] = (request, response) => {
    const isLast = request.url.endsWith('2');
    const cards = (isLast ? ['Lid'] : SIX.slice(0, 5)).map(
      (name) => `<div class="card">${name} for the kitchen <button onclick="this.remove()">Hide</button></div>`,
    );
    response.writeHead(200, { 'content-type': 'text/html' })
      .end(`<ul><li>About<li>Help</ul><main>${cards.join('')}</main>
      <form class="pager" method="post" action="?${isLast ? 1 : 2}"><button>${isLast ? '&lt;' : '&gt;'}</button></form>`);
  };
  const reply = await run(
    `goto('${site.url('/cards')}'); const all = rows({ all: true }); click('Hide', { in: all[5] }); [all.length, text('main')]`,
  );
  expect(reply).toBe('[6,"Lid for the kitchen"]');
});
