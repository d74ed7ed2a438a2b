import type { Layer } from '@szkrabok/overlay';
import { intercept, KEY_EVENTS, swallow } from './intercept.ts';
import type { Link } from './link.ts';
import type { Command, Direction, Signal } from './wire.ts';

const LETTERS: Record<string, Command> = { e: 'element', t: 'text', a: 'area', s: 'viewport', p: 'pause', c: 'chat' };

export const ARROWS: Record<string, Direction> = {
  ArrowUp: 'parent',
  ArrowDown: 'child',
  ArrowLeft: 'previous',
  ArrowRight: 'next',
};

/** Where a key was pressed. Only the toggle shortcut applies in `page` (no tool is on), and no letter shortcuts in a `field`. */
type Place = 'page' | 'picking' | 'button' | 'field';

export function signalFor(event: KeyboardEvent, place: Place): Signal | undefined {
  const command = (name: Command): Signal => ({ type: 'command', command: name });
  const modified = event.ctrlKey || event.metaKey;
  const key = event.key.toLowerCase();
  if (event.isComposing) return undefined;
  // On a non-Latin keyboard layout, match the physical key instead.
  const isA = key === 'a' || (event.code === 'KeyA' && !/^[a-z]$/.test(key));
  if (modified && event.shiftKey && isA) return command('toggle');
  if (place === 'page') return undefined;
  if (key === 'escape') return command('escape');
  if (key === 'enter' && modified) return command('send');
  if (place === 'field' || modified || event.altKey) return undefined;
  const letter = LETTERS[key];
  if (letter) return command(letter);
  if (place === 'button') return undefined;
  if (key === 'f6') return command('focus');
  if (key === 'enter') return { type: 'pick', what: event.shiftKey ? 'also-highlighted' : 'highlighted' };
  const direction = ARROWS[event.key];
  return direction && { type: 'step', subject: 'highlight', direction };
}

/** Handles keys pressed in the page itself. Panels are separate iframes and handle their own keys. */
export function watchKeys(link: Link, layer: Layer): void {
  const held = new Set<string>();
  intercept(link, KEY_EVENTS, (event) => {
    const picking = link.visible && link.controls.tool !== null && !layer.yielding;
    if (event.type === 'keydown') {
      held.delete(event.code);
      const signal = signalFor(event, picking ? 'picking' : 'page');
      if (signal) {
        held.add(event.code);
        swallow(event);
        return link.say(signal);
      }
    }
    if (held.has(event.code)) return swallow(event);
    if (!picking) return;
    event.stopImmediatePropagation();
    // Tab and the scrolling keys go on working, but nothing is typed into the page or pressed in it.
    const types = event.key.length === 1 && !event.ctrlKey && !event.metaKey;
    if (types || event.key === 'Backspace' || event.key === 'Delete') event.preventDefault();
  });
}
