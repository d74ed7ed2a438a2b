// Drives the browser as an agent does, through the MCP server. Run `npx playwright test` in this folder.
import { expect, test } from '@playwright/test';
import { mcpConnect } from 'szkrabok/mcp-client';

const ORDER_FORM = `data:text/html,${encodeURIComponent(`<title>Order</title>
  <form onsubmit="receipt.value = 'Ordered: ' + size.value + ' ' + drink.value; return false">
    <label>Drink <input id="drink"></label>
    <label>Size <select id="size"><option>small<option>large</select></label>
    <button>Order</button> <output id="receipt"></output>
  </form>`)}`;

test('places an order with the typed client', async () => {
  test.slow();
  const mcp = await mcpConnect('dev', { log: test.info().outputPath('calls.jsonl') });
  try {
    const form = await mcp.nav.goto({ url: ORDER_FORM });
    expect(form.text).toContain('button "Order"');

    await expect(mcp.interact.select({ target: '#size', values: ['huge'] })).rejects.toThrow(/small.*large/);

    const receipt = await mcp.workflow.fillForm({
      fields: [
        { target: '#drink', value: 'tea' },
        { target: '#size', value: 'large' },
      ],
      submit: 'role=button[name="Order"]',
    });
    expect(receipt.text).toContain('Ordered: large tea');
  } finally {
    await mcp.close();
  }
});
