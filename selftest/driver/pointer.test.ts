import { expect, test } from 'vitest';
import { refAfter, setUpAgent } from './agent.ts';
import { APPS } from './apps/routes.ts';

const { agent, site } = await setUpAgent({ ...APPS });
const received = (...reports: string[]) => expect.poll(() => site.reports).toEqual(reports);

test.each([
  ['HTML5 dragging', false],
  ['pointer events', true],
])('a sortable list built on %s is reordered from refs', async (_, forceFallback) => {
  const page = await agent.show(`<style>li { cursor: move; height: 40px }</style>
    <ul id="list"><li>Plan<li>Build<li>Test<li>Ship</ul><script src="/npm/sortablejs/Sortable.min.js"></script>
    <script>new Sortable(list, { animation: 150, forceFallback: ${forceFallback},
      onEnd: () => report([...list.children].map((item) => item.textContent).join()) })</script>`);
  const reply = await agent.call('interact_drag', {
    target: refAfter(page, 'draggable "Plan"'),
    to: refAfter(page, '"Test"'),
  });
  await received('Build,Test,Plan,Ship');
  expect(reply).toMatch(/\n\+ draggable "Build".*"Test".*"Plan".*"Ship"/);
});

test('a diagram gives refs to its nodes and ports, takes a drop at a spot, and says what a line joins', async () => {
  const node = (name: string, x: number) => `<g transform="translate(${x} 50)" style="cursor: move">
    <rect width="100" height="40" fill="#ccc"/><text x="20" y="25">${name}</text>
    <rect class="port-input" x="-5" y="15" width="10" height="10" style="cursor: crosshair"/>
    <rect class="port-output" x="95" y="15" width="10" height="10" style="cursor: crosshair"/></g>`;
  const page = await agent.show(`<div id="part" style="cursor: grab; width: 80px">filter</div>
    <svg id="board" width="3000" height="2000">${node('source', 50)}${node('sink', 300)}</svg>
    <script>let from;
      onpointerdown = (event) => { from = event.target; event.preventDefault(); };
      onpointerup = ({ target, clientX, clientY }) => {
        const { x, y } = board.getBoundingClientRect();
        if (from === part) return report('dropped at ' + Math.round(clientX - x) + ',' + Math.round(clientY - y));
        report(from.classList + ' to ' + target.classList);
        board.insertAdjacentHTML('afterbegin', '<path d="M150 70 L300 70" fill="none" stroke="red"/>');
      };</script>`);
  const wired = await agent.call('interact_drag', {
    target: 'clickable "port output" in "source"',
    to: 'clickable "port input" in "sink"',
  });
  expect(wired).toContain('line from "source" to "sink"');
  await agent.call('interact_drag', { target: refAfter(page, '"filter"'), to: refAfter(page, 'svg'), x: 200, y: 1500 });
  await received('port-output to port-input', 'dropped at 200,1500');
});

test('a click takes modifiers and a spot, and leaves no key down', async () => {
  await agent.show(
    `<canvas width="300" height="200" onclick="report([event.offsetX, event.offsetY, event.shiftKey, event.ctrlKey])"></canvas>`,
  );
  await agent.call('interact_click', { target: 'canvas', x: 30, y: 150, modifiers: ['shift', 'Ctrl'] });
  await agent.call('interact_click', { target: 'canvas' });
  await received('30,150,true,true', '150,100,false,false');
  expect((await agent.fails('interact_click', { target: 'canvas', x: 400, y: 1 })).message).toContain('300×200');
  expect((await agent.fails('interact_click', { target: 'canvas', modifiers: ['Hyper'] })).code).toBe('usage');
});

test('an icon inside a clickable row has a ref of its own', async () => {
  await agent.show(`<div style="cursor: pointer" onclick="report('opened')">Quarterly report
    <svg class="icon-trash" width="16" height="16" onclick="event.stopPropagation(); report('deleted')"><rect width="16" height="16"/></svg></div>`);
  await agent.click('"trash"');
  await received('deleted');
});

test('a link whose hit area is its ::after is clicked', async () => {
  await agent.show(`<style>a::after { content: ''; position: absolute; inset: 0 }</style>
    <div style="position: relative; height: 100px">A card <a href="#" aria-label="Open card" onclick="report('card')"></a></div>`);
  await agent.click('Open card');
  await received('card');
});

test("a button that shows only under the pointer is clicked by its name and its row's words", async () => {
  const row = (name: string) => `<li>${name} <button onclick="report('${name}')">Delete</button></li>`;
  await agent.show(
    `<style>li:not(:hover) button { display: none }</style><ul>${row('Buy milk')}${row('Pay rent')}</ul>`,
  );
  await agent.call('interact_click', { target: 'button "Delete" in "Pay rent"' });
  await received('Pay rent');
});

test('an area that scrolls by script gets the wheel', async () => {
  const page = await agent.show(`<div id="area" role="grid" aria-label="Rows" style="height: 100px; overflow: hidden"
      onwheel="rows.style.top = -event.deltaY + 'px'"><div id="rows" style="position: relative">
      ${Array.from({ length: 400 }, (_, index) => `<div style="height: 50px">Row ${index}.</div>`).join('')}</div></div>`);
  expect(page).not.toContain('Row 200.');
  expect(await agent.call('interact_scroll', { target: '#area', amount: 10_000 })).toContain('Row 200.');
});
