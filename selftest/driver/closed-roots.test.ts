// @module-tag long
import { expect, test } from 'vitest';
import { refAfter, setUpAgent } from './agent.ts';

const { agent, site } = await setUpAgent({ '/inner': `<button onclick="this.after('Framed done')">Framed</button>` });

const SEAL = `<script>
  const seal = (host, html) => void (host.attachShadow({ mode: 'closed' }).innerHTML = html);
  const define = (tag, html) => customElements.define(tag, class extends HTMLElement { constructor() { super(); seal(this, html) } });
</script>`;

test('a form in a closed shadow root is read and filled, and stays closed to the page', async () => {
  const page = await agent.show(`${SEAL}<main><div id="host"></div></main><script>seal(host, \`
    <form onsubmit="event.preventDefault(); report([...new FormData(this).values()]); this.after('Thanks')">
      <label>Name <input name="name"></label> <label>Code <input name="code" type="password"></label>
      <select name="size" aria-label="Size"><option>S<option>L</select>
      <label><input name="gift" type="checkbox"> Gift</label> <button>Order</button>
    </form>\`)</script>`);
  const values = { Name: 'Ada', Code: 'open sesame', Size: 'L', Gift: true };
  const fields = Object.entries(values).map(([name, value]) => ({ target: refAfter(page, name), value }));
  expect(await agent.call('workflow_fill_form', { fields, submit: refAfter(page, 'Order') })).toContain('Thanks');
  await expect.poll(() => site.reports).toEqual(['Ada,open sesame,L,on']);
  expect(await agent.call('nav_wait', { text: 'thanks' })).toContain('Thanks');
  expect(await agent.fails('nav_wait', { gone: 'Thanks', timeout: 0 })).toMatchObject({ code: 'timeout' });
  expect(await agent.call('interact_hover', { target: refAfter(page, 'Gift') })).toContain('Hovered over checkbox');
  expect(await agent.snapshot()).toMatch(/"Code" \[e\d+\] = \*\*\*/);
  expect(await agent.evaluate('host.shadowRoot')).toBeNull();
});

test('closed roots are found in components, in each other, around slots and frames, and off screen', async () => {
  const page = await agent.show(`${SEAL}<script>
      define('fancy-button', '<button onclick="report(this.getRootNode().host.textContent)"><slot></slot></button>');
      define('fancy-card', '<fancy-button>Nested</fancy-button><iframe src="OTHER/inner"></iframe>');
    </script>
    <fancy-button><b>First</b></fancy-button> <fancy-button>Second</fancy-button> <fancy-card></fancy-card>
    ${'<p style="height:500px">Filler</p>'.repeat(500)}
    <section><div><template shadowrootmode="closed">Declared far below</template></div></section>`);
  for (const name of ['First', 'Second', 'Nested'])
    await agent.call('interact_click', { target: refAfter(page, `"${name}"`) });
  await expect.poll(() => site.reports).toEqual(['First', 'Second', 'Nested']);
  expect(await agent.call('interact_click', { target: 'text=Framed' })).toContain('Framed done');
  for (const operation of ['extract_snapshot', 'extract_text']) {
    await agent.call('nav_reload');
    const all = (await agent.readAll(operation)).map(({ text }) => text).join('\n');
    expect([all.match(/Declared far below/g), all.match(/Nested/g), all.match(/Filler/g)?.length]).toEqual([
      ['Declared far below'],
      ['Nested'],
      500,
    ]);
  }
});

test('a closed root that an action adds is in its reply, and one that covers the page can be got past', async () => {
  await agent.show(`${SEAL}<main><button onclick="report('bought')">Buy</button><div id="late"></div></main>
    <button onclick="seal(document.body.appendChild(document.createElement('div')), 'Saved')">Save</button>`);
  expect(await agent.click('Save')).toContain('+ Saved');
  await agent.evaluate(
    `seal(late, '<div style="position:fixed;inset:0">Cookies? <button onclick="this.parentNode.remove()">Allow</button></div>')`,
  );
  const { message } = await agent.fails('interact_click', { target: 'text=Buy' });
  expect(message).toMatch(/is covered by .*Cookies\?/);
  await agent.click('Allow');
  await agent.click('Buy');
  await expect.poll(() => site.reports).toEqual(['bought']);
});
