/** Whether the page accepts what is being dragged over it, which it says by cancelling `dragover`. */

let latest: Event | undefined;

const note = (event: Event): void => void (latest = event);

export function followDragOver(): void {
  latest = undefined;
  addEventListener('dragover', note, true);
}

export function acceptsDrop(): boolean {
  removeEventListener('dragover', note, true);
  return latest?.defaultPrevented === true;
}
