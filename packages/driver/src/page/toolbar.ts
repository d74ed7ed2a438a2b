import { TOOLBAR } from './markup.ts';

/** Asks the annotation toolbar, if it is there, to let clicks through (`yield`) or to stay out of a picture (`concealed`). */
export function askToolbar(state: 'yield' | 'concealed', on: boolean): void {
  document.getElementsByTagName(TOOLBAR)[0]?.toggleAttribute(`data-${state}`, on);
}
