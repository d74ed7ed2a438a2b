import { assign, h, type Layer } from '@szkrabok/overlay';
import { LEVELS, type Level } from '../../levels.ts';
import type { Link } from '../link.ts';
import type { View } from '../wire.ts';
import { bubble, noteRow } from './chat-rows.ts';
import { iconButton, MARGIN, Panel, textField } from './panel.ts';

const EMPTY = 'Mark something in the page, or just write. The agent’s answers appear here.';

export interface Chat {
  /** Gives the panel's box, while it is open. */
  render(bar: DOMRect): DOMRect | undefined;
  focus(): void;
}

function statusOf({ listening, chat }: View): string {
  const last = chat.at(-1);
  if (listening) return listening === 'agent' ? 'An agent is listening' : 'The terminal is waiting';
  if (!last || last.waiting) return 'No agent is listening';
  if (last.printed) return 'Printed in the terminal';
  if (last.from === 'person') return 'The agent has your message';
  return chat.some(({ from }) => from === 'person') ? 'The agent has replied' : 'The agent asks';
}

/** The conversation, the notes that are not sent yet, and the field for a message. */
export function createChat(link: Link, layer: Layer): Chat {
  const send = (): void => link.say({ type: 'command', command: 'send' });
  const status = h('span', { className: 'status', role: 'status' });
  const log = h('div', { className: 'log', role: 'log', tabIndex: 0, ariaLabel: 'Conversation' });
  const notes = h('ol', { ariaLabel: 'Unsent notes' });
  const field = textField('Message', send);
  const level = h(
    'select',
    { ariaLabel: 'Detail', title: 'How much the agent is told about each note' },
    ...LEVELS.map((value) => h('option', { value }, value)),
  );
  assign(level, { onchange: () => link.post({ type: 'level', level: level.value as Level }) });
  assign(field, { placeholder: 'Message the agent', oninput: () => link.set({ chatDraft: field.value }) });
  const content = h(
    'div',
    { className: 'chat' },
    h(
      'header',
      {},
      status,
      level,
      iconButton('close', 'Close the chat', () => link.set({ chatOpen: false })),
    ),
    log,
    notes,
    h('footer', {}, field, iconButton('up', 'Send the message', send)),
  );
  const panel = new Panel(link, layer, 'Notes and chat', content);

  // A list is rebuilt only when its data changes, because rebuilding loses the text selection and scroll position.
  const shown = new Map<HTMLElement, string>();
  function refill(list: HTMLElement, source: unknown, children: () => HTMLElement[]): void {
    const summary = JSON.stringify([source, location.href]);
    if (shown.get(list) === summary) return;
    shown.set(list, summary);
    list.replaceChildren(...children());
    list.scrollTop = ((list.lastElementChild as HTMLElement | null)?.offsetTop ?? 0) - MARGIN;
  }
  layer.onPlaced(() => shown.clear());

  function render(bar: DOMRect): DOMRect | undefined {
    const { view, controls } = link;
    panel.open = controls.chatOpen;
    if (!view || !panel.open) return void shown.clear();
    status.textContent = statusOf(view);
    status.classList.toggle('listening', view.listening !== undefined);
    level.value = view.level;
    if (field.value !== controls.chatDraft) field.value = controls.chatDraft;
    const [above, below] = [bar.top, layer.host.clientHeight - bar.bottom];
    content.style.maxHeight = `${Math.min(520, Math.max(above, below) - 2 * MARGIN)}px`;
    log.hidden = view.chat.length === 0 && view.notes.length > 0;
    refill(notes, view.notes, () => view.notes.map((note, index) => noteRow(link, note, index)));
    refill(log, view.chat, () =>
      view.chat.length > 0 ? view.chat.map((line) => bubble(link, line)) : [h('p', { className: 'empty' }, EMPTY)],
    );
    panel.place(({ width, height }) => ({
      x: bar.right - width,
      y: above > below ? bar.top - MARGIN - height : bar.bottom + MARGIN,
    }));
    return panel.frame.getBoundingClientRect();
  }

  return { render, focus: () => field.focus({ preventScroll: true }) };
}
