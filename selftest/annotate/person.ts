import type { Frame, Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

async function centre(locator: Locator) {
  await locator.waitFor();
  const box = await locator.boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2] as const;
}

/** Someone at the browser. They act with the mouse and the keyboard alone, and the test looks over their shoulder. */
export class Person {
  constructor(readonly page: Page) {}

  async panel(name: 'bar' | 'composer' | 'chat') {
    let found: Frame | undefined;
    await expect
      .poll(async () => {
        for (const frame of this.page.frames().filter((each) => each.name() === 'szkrabok-annotate')) {
          // A panel's frame is replaced when the toolbar moves into a dialog.
          if (
            await frame
              .locator(`.${name}`)
              .count()
              .catch(() => 0)
          )
            found = frame;
        }
        return found;
      })
      .toBeDefined();
    return found;
  }

  async isShown(name: 'bar' | 'composer' | 'chat') {
    return (await (await this.panel(name)).frameElement()).isVisible();
  }

  async sees(name: 'bar' | 'composer' | 'chat', text: string) {
    await expect.poll(() => this.isShown(name)).toBe(true);
    await expect.poll(async () => (await this.panel(name)).locator('body').innerText()).toContain(text);
  }

  async hasTool(name: string, on = true) {
    const button = async () => (await this.panel('bar')).getByRole('button', { name });
    await expect.poll(async () => (await button()).getAttribute('aria-pressed')).toBe(`${on}`);
  }

  async hover(target: Locator) {
    await this.page.mouse.move(...(await centre(target)), { steps: 2 });
  }

  async click(target: Locator) {
    await this.hover(target);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  async press(panel: 'bar' | 'composer' | 'chat', name: string) {
    await expect.poll(() => this.isShown(panel)).toBe(true);
    await this.click((await this.panel(panel)).getByRole('button', { name }).first());
  }

  async drag(from: [number, number], to: [number, number]) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Writes in the card that a pick has opened, and saves it. */
  async comment(text: string) {
    await this.sees('composer', 'Save');
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press('Enter');
    await expect.poll(() => this.isShown('composer')).toBe(false);
  }

  async note(target: Locator, text: string) {
    await this.hasTool('Pick elements');
    await this.click(target);
    await this.comment(text);
  }

  async hasNotes(count: number) {
    await expect.poll(async () => (await this.panel('bar')).locator('.count').textContent()).toBe(`${count || ''}`);
  }

  async send() {
    await this.press('bar', 'Send');
  }

  async say(text: string) {
    if (!(await this.isShown('chat'))) await this.press('bar', 'Notes and chat');
    await this.click((await this.panel('chat')).getByRole('textbox'));
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press('Enter');
    await this.sees('chat', text);
  }

  /** What the toolbar draws is in a closed shadow root, which only DevTools can look into. */
  async #nodes() {
    const cdp = await this.page.context().newCDPSession(this.page);
    await cdp.send('DOM.enable');
    const { nodes } = await cdp.send('DOM.getFlattenedDocument', { depth: -1, pierce: true });
    await cdp.detach();
    return nodes;
  }

  async drawnTexts() {
    return (await this.#nodes()).map(({ nodeValue }) => nodeValue).join('\n');
  }

  /** The numbered markers on screen. */
  async markers(stage?: 'sent') {
    const pattern = new RegExp(`class ${stage ? 'sent ' : ''}marker .*left: ([\\d.]+)px; top: ([\\d.]+)px`);
    return (await this.#nodes()).flatMap(({ attributes = [] }) => {
      const [, x, y] = attributes.join(' ').match(pattern) ?? [];
      return x ? [{ x: Number(x) + 11, y: Number(y) + 11 }] : [];
    });
  }
}
