import { expect, test } from 'vitest';
import { setUpShop } from './shop.ts';

const { agent, site, run, value, failure, orders, archived } = await setUpShop();

test('reads one page and says that there are more, or all of them from wherever the list stands', async () => {
  await orders();
  expect(await run('rows().length')).toBe(
    '(rows gave 10 rows and stopped early: there are more pages: add {all: true})\n10',
  );
  const sum = `rows('table', { all: true }).reduce((sum, row) => sum + Number(row.total), 0)`;
  expect([await run(sum), await run(`click('›'); ${sum}`)]).toEqual(['2837.5', '2837.5']);
  expect(await value('rows()[0].Order')).toBe('Order 101');
  expect(await run(`rows({ all: true, limit: 12 }).length`)).toMatch(/stopped early: there are more than 12\)\n12$/);
});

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

test('a row leads to its page, and is found again after that', async () => {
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

test('reads cards, and follows a button that loads more', async () => {
  await agent.show(`<nav>${'<a href="/x">A long entry of the menu</a>'.repeat(9)}</nav><div id="list"></div>
    <button onclick="more()">Load more</button><script>let count = 0; function more() {
      for (let n = 0; n < 3; n++) list.insertAdjacentHTML('beforeend', '<div class="card"><h3><a href="/p/' + ++count + '">Pot ' + count + '</a></h3><p>£' + count + '<span hidden>old</span></div>');
      if (count > 8) document.querySelector('button').remove() } more()</script>`);
  expect(await value('rows({ all: true }).map((row) => row.title)')).toEqual(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => `Pot ${n}`),
  );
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
  expect(await run('rows({ all: true }).length')).toContain('stopped early: the grid says that it has 500');
  const table = '<table><tr><th>Item<th>Count<tr><td>Tea<td>1</table>';
  await agent.show(`${table}<a rel="next" href="/missing">More</a>`);
  expect(await run('rows({ all: true }).length')).toContain('stopped early: the next page answered HTTP 404');
  await agent.show(`<form method="post" action="/report">${table}<button>Next</button></form>`);
  expect([await run('rows({ all: true }).length'), site.reports]).toEqual(['1', []]);
  await agent.show(`${table}<button onclick="report('paid')">Next</button>`);
  expect([await run('rows({ all: true }).length'), site.reports]).toEqual(['1', []]);
});
