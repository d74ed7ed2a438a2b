/** The recorder's script, which runs in an isolated world of every frame. */
import { OVERLAY } from '@szkrabok/driver/page';
import { nameElement } from '../names/name-element.ts';
import { ask, begin, lastWord, tellNow } from './effects.ts';
import { followChooser, followEntries } from './entries.ts';
import { followHovering } from './hovering.ts';
import { ended, post, stop } from './link.ts';
import { offer } from './naming.ts';
import { decide, followPointer } from './pointer.ts';

const api = {
  ask,
  begin,
  offer,
  lastWord,
  nameElement,
  followChooser,
  finish(): void {
    decide();
    tellNow();
    stop();
  },
};

export type RecorderApi = typeof api;

export function start(scripted: string): RecorderApi {
  if (window.name === OVERLAY) return api;
  followHovering();
  followPointer();
  followEntries(scripted);
  const navigated = (event: NavigateEvent): void => {
    if (event.isTrusted && event.navigationType === 'traverse' && !event.userInitiated) post({ type: 'traversed' });
  };
  navigation.addEventListener('navigate', navigated, { signal: ended });
  post({ type: 'hello', top: window === top });
  return api;
}
