import { h } from '@szkrabok/overlay';
import { isSamePage } from '../../same-page.ts';
import type { Note } from '../../store/format.ts';
import type { Link } from '../link.ts';
import type { RichText, View } from '../wire.ts';
import { iconButton } from './panel.ts';

export function summaryOf({ kind, targets, quote }: Note): string {
  const [first] = targets;
  if (kind === 'text') return `“${quote}”`;
  if (kind === 'area') return 'Area';
  if (!first) return 'Screenshot of the viewport';
  if (targets.length > 1) return `${targets.length} elements`;
  const words = first.name || first.text;
  return words ? `${first.tag} “${words}”` : first.tag;
}

function build(piece: RichText): Node | string {
  if (typeof piece === 'string') return piece;
  const { tag, href, start, children } = piece;
  const element = h(tag as 'div', {}, ...children.map(build));
  return Object.assign(element, href && { href, title: href, target: '_blank', rel: 'noreferrer' }, start && { start });
}

function noteButton(note: Note, index: number, title: string, onclick: () => void): HTMLElement {
  const elsewhere = isSamePage(note.url, location.href) ? '' : ` · on ${note.title || note.url}`;
  const words = h('span', {}, h('b', {}, note.comment || 'No comment'), h('small', {}, summaryOf(note) + elsewhere));
  return h('button', { className: 'note', title, onclick }, h('i', {}, `${index + 1}`), words);
}

/** A note that is not sent yet. */
export function noteRow(link: Link, note: Note, index: number): HTMLElement {
  const edit = noteButton(note, index, 'Edit', () => link.say({ type: 'opened', id: note.id }));
  const remove = iconButton('trash', `Remove note ${index + 1}`, () => link.post({ type: 'remove', id: note.id }));
  return h('li', {}, edit, remove);
}

/** One message of the conversation. */
export function bubble(
  link: Link,
  { id, from, text, rich, sent = [], notes, waiting, printed }: View['chat'][number],
): HTMLElement {
  const state = waiting ? 'Waiting for an agent' : printed ? 'Printed, for you to paste to an agent' : 'Delivered';
  const facts = [notes && `${notes} ${notes === 1 ? 'note' : 'notes'}`, state];
  const show = (note: Note) => () => (link.set({ marked: id }), link.say({ type: 'opened', id: note.id }));
  const buttons = sent.map((note, index) => noteButton(note, index, 'Show in the page', show(note)));
  return h(
    'div',
    { className: `line ${from}${from === 'agent' && text.startsWith('Error: ') ? ' error' : ''}` },
    buttons.length > 0 && h('div', { className: 'sent', role: 'group', ariaLabel: 'Sent notes' }, ...buttons),
    text !== '' && h('div', { className: 'words', dir: 'auto' }, ...(rich?.map(build) ?? [text])),
    from === 'person' && h('small', {}, facts.filter(Boolean).join(' · ')),
  );
}
