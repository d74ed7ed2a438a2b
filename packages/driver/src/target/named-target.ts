/** Targets that are written as a snapshot writes a control: `button "Delete" in "Buy milk"`. */
import type { Wanted } from '../page/targets/look-up.ts';

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const NAMED = new RegExp(String.raw`^(?:([a-z]+)\s+)?(${QUOTED})(?:\s+in\s+(?:[a-z]+\s+)?(${QUOTED}))?$`);

const unquote = (text: string): string => text.slice(1, -1).replace(/\\(.)/g, '$1').replace(/\s+/g, ' ').trim();

export function asNamed(target: string): Wanted | undefined {
  const [, role, name, within] = NAMED.exec(target.trim()) ?? [];
  return name === undefined ? undefined : { role, name: unquote(name), within: within && unquote(within) };
}

/** What a selector that matches nothing may have meant: bare words, or the words that it quotes. */
export function wordsIn(selector: string): string | undefined {
  const quoted = new RegExp(QUOTED).exec(selector)?.[0];
  return (
    (quoted
      ? unquote(quoted)
      : selector
          .replace(/^text=|^[#.]/, '')
          .replace(/[-_]/g, ' ')
          .trim()) || undefined
  );
}
