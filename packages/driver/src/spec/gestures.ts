/** Steps for what Playwright has no single call that real pages accept. */
import { optionsCode } from './literal.ts';

export const pasteStep = (editor: string, text: string): string =>
  `await ${editor}.evaluate((editor, text) => { const clipboardData = new DataTransfer(); clipboardData.setData('text/plain', text); editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true })); }, ${text});`;

interface End {
  code: string;
  position?: { x: number; y: number };
}

/** Pages start a drag only after the pointer has moved a little, and accept a drop only after it has moved over them. */
export const DRAG_STEPS = 8;

export function dragStep(from: End, to: End): string {
  const options = optionsCode({ steps: DRAG_STEPS, sourcePosition: from.position, targetPosition: to.position });
  return `await ${from.code}.dragTo(${to.code}, ${options});`;
}

/** Playwright takes a list that is about to slide in for one at rest, and then presses one row and releases on another. */
export const fadeInStep = (row: string): string =>
  `await expect.poll(() => ${row}.evaluate((row) => row.checkVisibility({ opacityProperty: true }))).toBe(true);`;
