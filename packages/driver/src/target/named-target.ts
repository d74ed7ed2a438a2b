/** Targets that are written as a snapshot writes a control: `button "Delete" in "Buy milk"`. */
import type { Wanted } from '../page/targets/look-up.ts';

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const NAMED = new RegExp(String.raw`^([a-z][\w#-]*)?(?:(?:^|\s+)(${QUOTED}))?(?:\s+in\s+(?:[a-z]+\s+)?(${QUOTED}))?$`);
/** Roles that are no tags, or none that a person sees, and so can stand alone. */
const ONLY_ROLES =
  /^(link|checkbox|radio|switch|tab|treeitem|menuitem\w*|(text|search|combo|list)box|spinbutton|slider|clickable|draggable|alertdialog)$/;

const unquote = (text: string): string => text.slice(1, -1).replace(/\\(.)/g, '$1').replace(/\s+/g, ' ').trim();

export function asNamed(target: string): Wanted | undefined {
  const [, role, name, within] = NAMED.exec(target.trim()) ?? [];
  if (name === undefined && within === undefined) return role && ONLY_ROLES.test(role) ? { role } : undefined;
  const wanted = { role, name: (name && unquote(name)) || undefined, within: within && unquote(within) };
  return (wanted.role ?? wanted.name) === undefined ? undefined : wanted;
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
