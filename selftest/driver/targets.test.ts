import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refAfter, setUpAgent } from './agent.ts';

const { agent, site } = await setUpAgent();
const click = (target: string) => agent.outcome('interact_click', { target });
const button = (name: string, hit = name) => `<button onclick="report('${hit}')">${name}</button>`;

/** What a click on the target reached, or else its error's code. */
async function hitBy(target: string) {
  site.reports.length = 0;
  const outcome = await click(target);
  return 'error' in outcome ? outcome.error.code : site.reports.join();
}

describe('less than a whole name or text fails', () => {
  test.each([
    ['a longer cell', `<table><tr><td>staging-db<td>${button('Delete')}</table>`],
    ['a marked part', `<ul><li><mark>staging</mark> database ${button('Delete')}</ul>`],
    ['a part in an element of its own', `<ul><li><b>staging</b>-db ${button('Delete')}</ul>`],
    ['a text in two nodes', `<ul><li>staging<!-- --> database ${button('Delete')}</ul>`],
    [
      'a toast that names the row',
      `<main><p role="status">Deleted <b>staging</b></p><div>live ${button('Delete')}</div></main>`,
    ],
    [
      'a row with no such button',
      `<main>${button('Delete')}<table><tr><td>staging<tr><td>live<td>${button('Delete')}</table></main>`,
    ],
    ['the next section', `<main><h2>staging</h2><p>Locked</p><h2>live</h2>${button('Delete')}</main>`],
    ['a link in a sentence', `<table><tr><td>db<td>Copy of <a href="#">staging</a><td>${button('Delete')}</table>`],
    [
      'a section of another shape',
      `<main><section><h3>staging</h3></section><div><h3>live</h3>${button('Delete')}</div></main>`,
    ],
    ['a child of the folder', `<ul><li>staging<ul><li>notes ${button('Delete')}</ul></ul>`],
  ])('`in` does not take %s', async (_, html) => {
    await agent.show(html);
    expect(await hitBy('button "Delete" in "staging"')).toBe('not_found');
  });

  test('the error offers a target that works', async () => {
    await agent.show(`<ul><li>Buy milk powder ${button('Delete', 'powder')}<li>Pay rent ${button('Delete')}</ul>`);
    const { message } = (await click('button "Delete" in "Buy milk"')).error;
    expect(await hitBy(/Nearest: (.*)\.$/.exec(message)?.[1].replace(/ \[e\d+\]/, '') ?? '')).toBe('powder');
  });

  test('a name is not completed, nor is a number taken for a count', async () => {
    await agent.show(
      `${button('Buy milk powder')}${button('Invoice 2')}${button('Remove (all)')}<ul><li>${button('Report (2)')}</ul>`,
    );
    for (const name of ['Buy milk', 'Invoice', 'Remove', 'Report'])
      expect(await hitBy(`button "${name}"`)).toBe('not_found');
    expect(await agent.snapshot({ target: 'button "Buy milk"' })).toContain('Buy milk powder');
  });
});

test('what a person would mean matches', async () => {
  await agent.show(`<nav><a href="#" onclick="report('issues')">Issues <span>4</span></a> <a href="#" onclick="report('cart')">Cart (3)</a></nav>
    <p role="switch" aria-checked="false" onclick="report('dark')">Dark mode</p>${button('Run (Shift+Enter)', 'run')}
    <div role="menubar"><p role="menuitem" onclick="report('rename')">Rename... <span>F2</span><p role="menuitem" onclick="report('all')">Save All Ctrl+K S</div>
    <table><tr><th>Task<th>Cost<tr><td>Tea<td onclick="report('tea')">3<td><input type="checkbox" onclick="report('box')"><tr><td>Jam<td>4<td><input type="checkbox"></table>
    <section><h2>Billing</h2><div><div>${button('Edit', 'billing')}</div></div></section><section><h2>Post</h2>${button('Edit')}</section>
    ${button('A very long name '.repeat(6), 'long')}`);
  const printed = /Clicked (.*) \[/.exec(await agent.click('A very long'))?.[1] ?? '';
  const meant = {
    'link "Issues"': 'issues',
    'link "cart"': 'cart',
    'checkbox "Dark mode"': 'dark',
    switch: 'dark',
    'button "Run"': 'run',
    'menuitem "Rename"': 'rename',
    '"Save All"': 'all',
    'checkbox in "Tea"': 'box',
    'cell "Cost" in "Tea"': 'tea',
    'td "3"': 'tea',
    'button "Edit" in "Billing"': 'billing',
    [printed]: 'long',
  };
  for (const [target, hit] of Object.entries(meant)) expect([target, await hitBy(target)]).toEqual([target, hit]);
});

const [first, second] = ['alpha', 'beta'].map((name) => button('Delete', name));
test.each([
  ['lines with no row', `<p>alpha ${first}<br>beta ${second}</p>`, 'beta'],
  ['controls before their texts', `<div>${first}<span>alpha</span>${second}<span>beta</span></div>`, 'beta'],
  [
    'two rows for each entry',
    `<table><tbody><tr><td>alpha<tr><td>${first}<tbody><tr><td>beta<tr><td>${second}</table>`,
    'beta',
  ],
  ['names that differ by case', `<ul><li>Beta ${first}<li>beta ${second}</ul>`, 'beta'],
  ['a cell over two rows', `<table><tr><td rowspan="2">beta<td>${first}<tr><td>${second}</table>`, 'ambiguous'],
])('`in` understands %s', async (_, html, hit) => {
  await agent.show(html);
  expect(await hitBy('button "Delete" in "beta"')).toBe(hit);
});

test('the open menu or dialog comes before what is behind it', async () => {
  await agent.show(`${button('Name', 'header')}${button('Save', 'page')}
    <div role="menu" style="position: absolute; top: 90px"><p role="menuitem" onclick="report('menu')">Name</div>
    <dialog open style="top: 200px">${button('Save', 'dialog')}</dialog>`);
  expect([await hitBy('"Name"'), await hitBy('button "Save"'), await hitBy('button "Name"')]).toEqual([
    'menu',
    'dialog',
    'header',
  ]);
});

test('a target in two documents is ambiguous, and a frame is told by its title or heading', async () => {
  site.routes['/plan'] = `<button onclick="report(location.search)">Pay</button>`;
  await agent.show(
    `<iframe title="Monthly" src="/plan?m"></iframe><h2>Yearly</h2><iframe src="OTHER/plan?y"></iframe><iframe hidden src="/plan"></iframe>`,
  );
  expect((await click('button "Pay"')).error.message).toMatch(
    /matches 2 elements: button "Pay" \[e\d+\] in iframe "Monthly"/,
  );
  expect([
    await hitBy('button'),
    await hitBy('button "Pay" in "Monthly"'),
    await hitBy('button "Pay" in "Yearly"'),
  ]).toEqual(['ambiguous', '?m', '?y']);
  await agent.show(`${button('Pay')}<iframe src="/plan"></iframe>`);
  expect(await hitBy('button "Pay"')).toBe('ambiguous');
});

test('the last of 40 frames and of 50,000 rows is found', { tags: ['long'] }, async () => {
  site.routes['/last'] = button('Pay');
  site.routes['/many'] =
    `${'<iframe width="30" height="10" srcdoc="x"></iframe>'.repeat(39)}<iframe src="/last"></iframe>`;
  await (await agent.page()).goto(site.url('/many'), { timeout: 0 });
  expect(await hitBy('button "Pay"')).toBe('Pay');
  await agent.show('<div id="list"></div>');
  await (
    await agent.page()
  ).evaluate(`list.innerHTML = Array.from({ length: 50_000 }, (_, n) =>
    '<li style="content-visibility: auto; height: 24px">Item ' + n + ' <button onclick="report(' + n + ')">Delete</button>').join(''); list.offsetHeight`);
  expect(await hitBy('button "Delete" in "Item 4999"')).toBe('4999');
});

test("a click stays off a folder's children, and off the button in the middle of a row", async () => {
  const children = ['a', 'b', 'c'].map((name) => `<li role="treeitem" id="${name}">${name}.txt`).join('');
  await agent.show(`<ul role="tree" onclick="report(event.target.closest('li').id)"><li role="treeitem" id="letters" aria-expanded="true">Letters<ul role="group">${children}</ul></ul>
    <div id="row" style="cursor: pointer; position: relative" onclick="report(event.target.id)">Invoice<button id="bin" style="position: absolute; inset: 0 40%">Bin</button></div>`);
  expect([await hitBy('treeitem "Letters"'), await hitBy('#row')]).toEqual(['letters', 'row']);
});

describe('a ref', () => {
  const redrawing = (markup: string, start = '{}') =>
    agent.show(
      `<main id="app"></main><script>const state = ${start}; function draw() { app.innerHTML = \`${markup}\`; } draw()</script>`,
    );

  test('outlives a redraw, and the difference has only what changed', async () => {
    const page =
      await redrawing(`<table>\${[10, 11, 12, 13].map((n) => \`<tr><td>Reminder \${n}<td>\${state[n] ?? 'off'}
      <td><button onclick="state[\${n}] = 'on'; report(\${n}); draw()">Enable</button>\`).join('')}</table>`);
    for (const number of [12, 10]) {
      const ref = refAfter(page, `Reminder ${number}`);
      expect((await agent.call('interact_click', { target: ref })).split('\n').slice(1)).toEqual([
        `+ Reminder ${number} | on | button "Enable" [${ref}]`,
      ]);
    }
    expect(site.reports).toEqual(['12', '10']);
  });

  test('holds in the middle of a form that each field redraws', async () => {
    const field = (name: string) =>
      `<label>${name} <input value="\${state.${name} ?? ''}" onchange="state.${name} = this.value; setTimeout(draw)"></label>`;
    const page = await redrawing(
      `<h1>Order</h1>${field('Town')}${field('Street')}<button onclick="report(JSON.stringify(state))">Send</button>`,
    );
    const fields = ['Town', 'Street'].map((name) => ({ target: refAfter(page, name), value: `My ${name}` }));
    await agent.call('workflow_fill_form', { fields, submit: refAfter(page, 'Send') });
    expect(site.reports).toEqual(['{"Town":"My Town","Street":"My Street"}']);
  });

  test('holds when its field is redrawn while it is being typed into', async () => {
    const page =
      await redrawing(`<input name="zip" oninput="if (state.drawn) state.zip = this.value; else (state.drawn = true), draw()">
      <button onclick="report(state.zip)">Send</button>`);
    await agent.call('workflow_fill_form', {
      fields: [{ target: refAfter(page, 'zip'), value: '12345' }],
      submit: refAfter(page, 'Send'),
    });
    expect(site.reports).toEqual(['12345']);
  });

  test("does not pass to the next record's button", async () => {
    for (const title of ['<h2>Invoice ${state.n}</h2>', '<p>Invoice ${state.n}</p>']) {
      const ref = refAfter(
        await redrawing(`${title}<button onclick="report(state.n++); draw()">Delete</button>`, '{ n: 1 }'),
        'Delete',
      );
      expect([await hitBy(ref), await hitBy(ref)]).toEqual(['1', 'dead_ref']);
    }
  });

  test.each([
    ['the only row', '<table><tr><td id="a">Wren<td>Customer<td>BUTTON</table>', `a.textContent = 'Finch'`],
    ['a card with a picture', '<ul><li><img id="a" alt="cat">BUTTON<li><img alt="dog">BUTTON</ul>', `a.alt = 'owl'`],
    ['a pane', '<main><h1 id="a">Wren</h1><div>BUTTON</div></main>', `a.textContent = 'Finch'`],
  ])('dies when %s shows another record', async (_, html, change) => {
    const ref = refAfter(await agent.show(html.replaceAll('BUTTON', button('Delete'))), 'Delete');
    await agent.evaluate(change);
    expect(await hitBy(ref)).toBe('dead_ref');
  });

  test('stays with a button that renames itself, and with a row whose amount changes', async () => {
    const page =
      await agent.show(`<p><button onclick="report(this.textContent); this.textContent = 'Pause'">Play</button>${button('Stop')}
      <table>${['Tea', 'Jam'].map((name, n) => `<tr><td>${name}<td id="${name}">${n * 7}<td><button onclick="report(++${name}.textContent)">More</button>`).join('')}</table>`);
    const [play, more] = [refAfter(page, 'Play'), refAfter(page, 'Tea')];
    expect([await hitBy(play), await hitBy(play), await hitBy(more), await hitBy(more)]).toEqual([
      'Play',
      'Pause',
      '1',
      '2',
    ]);
  });
});

/** A list whose rows are drawn anew, moved with their items, or kept while the items move through them. */
const LIST = `<div id="app"></div><script>
  const LAYOUTS = {
    table: ['table', 'tr', (item) => '<td>' + item.name + '<td>' + item.status + '<td><button>Delete</button>'],
    list: ['ul', 'li', (item) => item.status + ' <span>' + item.name + '</span> <button>Delete</button>'],
    cards: ['div', 'div', (item) => '<h3>' + item.name + '</h3><p>' + item.status + '</p><button>Delete</button>'],
  };
  function draw(layout, way, items) {
    const [outer, tag, content] = LAYOUTS[layout];
    if (way === 'redraw') app.replaceChildren();
    const list = app.firstChild ?? app.appendChild(document.createElement(outer));
    const old = [...list.children];
    const rows = items.map((item, index) => {
      const row = (way === 'recycle' ? old[index] : old.find((each) => each.item.name === item.name)) ?? document.createElement(tag);
      const fresh = Object.assign(document.createElement(tag), { innerHTML: content(item) });
      const texts = (node) => (node.nodeType === 3 ? [node] : [...node.childNodes].flatMap(texts));
      if (!row.item) row.append(...fresh.childNodes);
      else texts(row).forEach((text, at) => (text.data = texts(fresh)[at].data));
      return Object.assign(row, { item, onclick: () => (window.hit = row.item.name) });
    });
    if (way === 'recycle') old.slice(rows.length).forEach((row) => row.remove()), list.append(...rows.slice(old.length));
    else list.replaceChildren(...rows);
  }</script>`;

test(
  'over changing lists, a ref or a name hits its own item or fails',
  { timeout: 240_000, tags: ['long'] },
  async () => {
    const NAMES = ['staging', 'staging-db', 'Buy milk', 'Buy milk powder', 'milk', 'Report', 'Report 2', 'Report (2)'];
    const items = fc
      .shuffledSubarray(NAMES, { minLength: 1 })
      .chain((names) =>
        fc.tuple(
          ...names.map((name) =>
            fc.record({ name: fc.constant(name), status: fc.constantFrom('open', 'done', 'waiting for review') }),
          ),
        ),
      );
    const change = fc.record({ way: fc.constantFrom('redraw', 'move', 'recycle'), items, isSeen: fc.boolean() });
    const outcomes = { hit: 0, failed: 0 };
    const property = fc.asyncProperty(
      fc.constantFrom('table', 'list', 'cards'),
      items,
      fc.array(change, { minLength: 1, maxLength: 2 }),
      async (layout, first, changes) => {
        await agent.show(LIST);
        const page = await agent.page();
        const draw = (way: string, list: unknown) => page.evaluate(`draw(...${JSON.stringify([layout, way, list])})`);
        await draw('redraw', first);
        const refs = (await agent.snapshot()).match(/(?<="Delete" \[)e\d+/g) ?? [];
        expect(refs).toHaveLength(first.length);
        for (const { way, items, isSeen } of changes) {
          await draw(way, items);
          if (isSeen) await agent.snapshot();
        }
        const [{ name }] = first;
        const byName = `button "Delete" in "${name}"`;
        for (const [target, meant] of [
          ...refs.slice(0, 4).map((ref, index) => [ref, first[index].name]),
          [byName, name],
        ]) {
          await page.evaluate('window.hit = undefined');
          const failed = 'error' in (await click(target));
          expect([target, await page.evaluate('window.hit')]).toEqual([target, failed ? undefined : meant]);
          if (target === byName) expect(failed).toBe(!changes.at(-1)?.items.some((item) => item.name === name));
          outcomes[failed ? 'failed' : 'hit']++;
        }
      },
    );
    await fc.assert(property, {
      seed: Number(process.env.SEED ?? 24),
      numRuns: Number(process.env.RUNS ?? 20),
      endOnFailure: true,
    });
    expect(Math.min(outcomes.hit, outcomes.failed)).toBeGreaterThan(10);
  },
);

test('a selector means the match that is not in a closed panel, and a miss says when a dialog hides the page', async () => {
  await agent.show(`<button class="go" onclick="report('page'); box.showModal()">Go</button><dialog id="box"><button>Skip</button></dialog>
    <div style="position:fixed;top:100%"><button class="go" onclick="report('panel')">Go</button></div>`);
  await agent.call('interact_click', { target: '.go' });
  expect(site.reports).toEqual(['page']);
  expect((await agent.fails('interact_click', { target: 'Go' })).message).toContain(
    'in the open dialog, which hides the rest',
  );
});
