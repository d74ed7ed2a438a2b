import type { Layer } from '@szkrabok/overlay';
import { union } from '../boxes.ts';
import type { Link } from '../link.ts';
import type { Command, Signal, Tool } from '../wire.ts';
import { createBar } from './bar.ts';
import { summaryOf } from './chat-rows.ts';
import { createChat } from './chat.ts';
import { Composer } from './composer.ts';
import { guardFocus } from './focus.ts';
import { createHint } from './hint.ts';

/** The part of the toolbar that runs only in the top frame: the panels and the command handlers. */
export function mountPanels(link: Link, layer: Layer): void {
  const chat = createChat(link, layer);
  const bar = createBar(link, layer, canSend);
  const composer = new Composer(link, layer);
  const renderHint = createHint(link, layer);
  const guard = guardFocus(link, layer, composer);
  /** True from saving a note until the host sends the updated view. */
  let saving = false;

  function canSend(): boolean {
    return saving || composer.open || Boolean(link.view?.notes.length || link.controls.chatDraft.trim());
  }

  function render(): void {
    layer.place(link.visible);
    if (!layer.host.isConnected) return;
    bar.render();
    const box = bar.panel.frame.getBoundingClientRect();
    const chatBox = chat.render(box);
    const panels = chatBox ? union([box, chatBox]) : box;
    composer.render(panels);
    renderHint(panels, composer.open);
  }

  function useTool(tool: Tool): void {
    const on = link.controls.tool !== tool;
    link.set({ tool: on ? tool : null });
    if (!on || composer.open) return;
    guard.toPage();
    if (tool === 'text') link.say({ type: 'pick', what: 'selection' });
  }

  const commands: Record<Command, () => void> = {
    element: () => useTool('element'),
    text: () => useTool('text'),
    area: () => useTool('area'),
    viewport: () => link.say({ type: 'pick', what: 'viewport' }),
    pause: () => link.set({ paused: !link.controls.paused }),
    focus: () => guard.quietly(bar.focus),
    chat() {
      link.set({ chatOpen: !link.controls.chatOpen });
      guard.quietly(link.controls.chatOpen ? chat.focus : bar.focus);
    },
    toggle() {
      guard.toPage();
      link.set({ hidden: !link.controls.hidden });
      if (link.visible) guard.quietly(composer.open ? () => composer.focus() : bar.focus);
    },
    send() {
      if (!canSend())
        return link.hear({ type: 'problem', text: 'Nothing to send yet. Mark something or write a message.' });
      composer.save();
      link.post({ type: 'send', text: link.controls.chatDraft.trim() });
      // The page goes back to normal, since the agent is about to act on it.
      link.set({ tool: null, paused: false, chatDraft: '', chatOpen: true, marked: null });
      guard.quietly(chat.focus);
    },
    escape() {
      if (composer.open) return composer.cancel();
      if (link.controls.tool) link.set({ tool: null });
      else if (link.controls.chatOpen) link.set({ chatOpen: false });
      else return link.post({ type: 'cancel' });
      guard.quietly(bar.focus);
    },
  };

  function hear(signal: Signal): void {
    if (signal.type === 'command') commands[signal.command]();
    if (signal.type === 'picked') guard.quietly(() => composer.show(signal));
    if (signal.type === 'settled') {
      saving ||= signal.kept;
      guard.toPage();
    }
    if (signal.type === 'opened') {
      const notes = link.view?.notes ?? [];
      const note = notes.find(({ id }) => id === signal.id);
      if (!note) return;
      const label = `${notes.indexOf(note) + 1} · ${summaryOf(note)}`;
      const box = signal.box ?? { x: innerWidth / 2 - 170, y: innerHeight / 3, width: 0, height: 0 };
      guard.quietly(() => composer.show({ ...note, label, box, before: note.comment }));
    }
    if (signal.type !== 'controls') render();
  }

  let view = link.view;
  link.onChange(() => {
    if (view !== link.view) saving = false;
    view = link.view;
    render();
  });
  link.onSignal(hear);
  layer.onPlaced(() => queueMicrotask(() => composer.open && guard.quietly(() => composer.focus())));
  // Polls, because no event fires when a dialog opens or a page replaces its content.
  link.every(200, render);
  addEventListener('resize', render, { signal: link.life });
}
