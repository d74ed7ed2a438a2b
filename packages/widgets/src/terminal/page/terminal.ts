import { nextFrame, required } from '@szkrabok/driver/page';

/** Whether a key receiver says that it takes single lines, or keeps none of the text. */
export function keepsNoText(id: number): boolean {
  const element = required(id);
  return element instanceof HTMLTextAreaElement && (element.ariaMultiLine === 'false' || element.value === '');
}

let key: { event?: Event; text: string } | undefined;

export function beginKey(): void {
  const mine: typeof key = (key = { text: document.body.textContent });
  addEventListener('keydown', (event) => (mine.event = event), { capture: true, once: true });
}

/** Whether the textarea is still empty, and the page has cancelled the key or shown something for it. */
export async function keyWasUsedUp(id: number): Promise<boolean> {
  const { event, text } = key ?? {};
  key = undefined;
  await nextFrame();
  const { value } = required(id) as HTMLTextAreaElement;
  return value === '' && (event?.defaultPrevented === true || document.body.textContent !== text);
}

export const isInForm = (id: number): boolean => required(id).matches('form [name]');
