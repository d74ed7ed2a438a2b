import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';
import { FIELD_APPS } from './apps/field-routes.ts';
import { expectSameOnReplay } from './replay.ts';

const { agent, site } = await setUpAgent({ ...FIELD_APPS });
async function open(path: string) {
  // Bundling may take longer than a page is waited for.
  if (path.startsWith('/selects')) await (await fetch(site.url('/selects.js'))).arrayBuffer();
  await agent.call('nav_goto', { url: site.url(path) });
  await agent.call('nav_wait', { text: path.startsWith('/selects') ? 'Book' : 'Save' });
}
const named = (name: string) => `input[aria-label=${name}]`;
const select = (target: string, ...values: string[]) => agent.call('interact_select', { target, values });
const refused = (target: string, ...values: string[]) => agent.fails('interact_select', { target, values });
const openLists = () => agent.evaluate(`document.querySelectorAll('[aria-expanded=true]').length`);
const long = { tags: ['long'] };

test('Ant Design and react-select are filled in one call', long, async () => {
  await open('/selects');
  const values = {
    City: 'Graz',
    Room: 'Room 150',
    Suite: 'Room 290',
    Late: 'Bern',
    Home: 'Lyon',
    Seats: '4',
    Day: '2031-05-04',
  };
  expect(await select(named('Stops'), 'Riga', 'Lyon', 'Oslo')).toContain('"Riga, Lyon, Oslo"');
  expect(await select(named('Visited'), 'Bern', 'Graz')).toContain('"Bern, Graz"');
  expect(await openLists()).toBe(0);
  await agent.call('workflow_fill_form', {
    fields: Object.entries(values).map(([name, value]) => ({ target: named(name), value })),
    submit: 'text=Book',
  });
  await expect
    .poll(() => site.reports.map((report) => JSON.parse(report)))
    .toEqual([
      {
        stops: ['riga', 'lyon', 'oslo'],
        visited: ['bern', 'graz'],
        city: 'graz',
        room: 'room 150',
        suite: 'room 290',
        late: 'bern',
        home: 'lyon',
        seats: 4,
        day: '2031-05-04',
      },
    ]);
  expect(await agent.call('browser_export_test')).toMatch(/'Lyon'.*opacityProperty.*\n.*'Lyon'.*click/);
  await expectSameOnReplay({ agent, site });
});

test('a failure lists the options, closes the list and keeps the dialog', long, async () => {
  await open('/selects?dialog');
  expect((await refused(named('City'), 'Rome')).message).toContain('Oslo | Riga | Bern | Graz | Lyon');
  const fields = [{ target: named('Home'), value: 'Rome' }];
  expect((await agent.fails('workflow_fill_form', { fields })).message).toContain('Oslo | Riga | Bern | Graz | Lyon');
  expect(await refused(named('Fixed'), 'Riga')).toMatchObject({
    code: 'not_taken',
    message: expect.stringContaining('"Oslo"'),
  });
  expect((await refused(named('City'), 'Riga', 'Bern')).code).toBe('not_taken');
  expect((await agent.fails('interact_type', { target: named('Seats'), text: '25' })).message).toContain('"10"');
  expect(await openLists()).toBe(0);
  expect(await agent.snapshot()).toContain('dialog "Booking"');
});

test('Tom Select is worked through its widget or its hidden select', async () => {
  await open('/tom-select');
  expect(await select('#one', 'r')).toContain('"Riga"');
  expect(await select('#many-ts-control', 'red', 'blue')).toContain('"red, blue"');
  expect(await openLists()).toBe(0);
  await agent.click('Save');
  await expect.poll(() => site.reports).toEqual(['r|blue,red']);
  await expectSameOnReplay({ agent, site });
});

test.each(['list.hidden = true', 'list.replaceChildren()'])(
  'a list that goes a moment after each choice, by %s, is opened again for the next',
  async (close) => {
    await agent.show(`<div id="box" role="combobox" aria-label="Tags" aria-controls="list" tabindex="0">None</div>
      <div id="list" role="listbox" hidden style="position:absolute"></div>
      <script>
        const chosen = [];
        box.onclick = () => {
          list.innerHTML = ['Red', 'Green', 'Blue'].map((name) => '<div role="option">' + name + '</div>').join('');
          list.hidden = false;
          list.style.pointerEvents = '';
        };
        list.onclick = ({ target }) => {
          chosen.push(target.textContent);
          box.textContent = chosen.join(', ');
          list.style.pointerEvents = 'none';
          setTimeout(() => ${close}, 250);
        };
      </script>`);
    expect(await select('#box', 'Red', 'Blue', 'Green')).toContain('holds "Red, Blue, Green"');
    expect(await agent.evaluate('chosen')).toEqual(['Red', 'Blue', 'Green']);
  },
);

test('a menu with no roles is chosen from, also when it is open already', async () => {
  await agent.show(`<p>Large</p><div id="size" style="cursor:pointer" onclick="menu.hidden = !menu.hidden">Small</div>
    <div id="menu" hidden style="position:absolute" onclick="report(size.textContent = event.target.textContent); this.hidden = true">
      <div>Small</div><div>Large</div></div>`);
  expect((await refused('#size', 'Huge')).message).toContain('It has: Small | Large');
  expect(await agent.evaluate('menu.hidden')).toBe(true);
  await agent.call('interact_click', { target: '#size' });
  expect(await select('#size', 'Large')).toContain('holds "Large"');
  await expect.poll(() => site.reports).toEqual(['Large']);
});

test('values that are listed beside the control are not taken for its open list', async () => {
  await agent.show(`<div><div id="labels" role="combobox" tabindex="0" onclick="menu.hidden = false"
      onblur="menu.hidden = true; chosen.innerHTML = menu.querySelector('.on').outerHTML; report(chosen.textContent)">Labels
    <div id="menu" hidden style="position:absolute" onclick="event.target.className = 'on'"><p>bug</p><p>urgent</p></div></div>
    <div id="chosen">No label</div></div>`);
  expect(await select('#labels', 'urgent')).toContain('It holds "urgent".');
  await expect.poll(() => site.reports).toEqual(['urgent']);
});

test('a value that is marked as an option is not the list', async () => {
  await agent.show(`<div id="town" role="combobox" onclick="menu.hidden = !menu.hidden"><div id="held" role="option">Oslo</div>
    <div id="menu" hidden style="position:absolute" onclick="report(held.textContent = event.target.textContent)">
      <p role="option">Oslo</p><p role="option">Riga</p></div></div>`);
  expect(await select('#town', 'Riga')).toContain('It holds "Riga".');
  await expect.poll(() => site.reports).toEqual(['Riga']);
});

test('a field that only suggests keeps text that is no option', async () => {
  await agent.show(`<input id="town" role="combobox" aria-controls="hints" oninput="hints.hidden = false" onblur="hints.hidden = true">
    <div id="hints" hidden><p role="option">Oslo</p></div><button onclick="report(town.value)">Go</button>`);
  await agent.call('workflow_fill_form', { fields: [{ target: '#town', value: 'Hamar' }], submit: 'button' });
  await expect.poll(() => site.reports).toEqual(['Hamar']);
});
