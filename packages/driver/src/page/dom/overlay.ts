import { OVERLAY } from '../shared-names.ts';

/** Asks the overlays, if there are any, to let clicks through (`yield`) or to stay out of a picture (`concealed`). */
export function setOverlay(state: 'yield' | 'concealed', on: boolean): void {
  for (const host of document.getElementsByTagName(OVERLAY)) host.toggleAttribute(`data-${state}`, on);
}
