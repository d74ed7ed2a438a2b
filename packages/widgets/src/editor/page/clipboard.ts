/** Pasting into an editor and copying from it, with events of our own: the person's clipboard is not touched. */
import { nextFrame, required } from '@szkrabok/driver/page';

function send(element: Element, type: string, clipboardData: DataTransfer): boolean {
  return !element.dispatchEvent(
    new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true }),
  );
}

/** False if the editor leaves pasting to the browser, which does nothing for an event that is not its own. */
export async function paste(id: number, text: string): Promise<boolean> {
  const data = new DataTransfer();
  data.setData('text/plain', text);
  const taken = send(required(id), 'paste', data);
  await nextFrame();
  return taken;
}

/** What the editor has selected. Some hand that over in the event, and others put it in their textarea. */
export function copy(id: number): { handed: string | undefined; buffer: string | undefined } {
  const [element, data] = [required(id), new DataTransfer()];
  send(element, 'copy', data);
  return {
    handed: data.types.includes('text/plain') ? data.getData('text/plain') : undefined,
    buffer: element instanceof HTMLTextAreaElement ? element.value : undefined,
  };
}

/** Where all of a block is selected already, selecting all would go on to the blocks around it. */
export async function dropSelection(): Promise<void> {
  if (getSelection()?.isCollapsed !== false) return;
  getSelection()?.collapseToEnd();
  await nextFrame();
}
