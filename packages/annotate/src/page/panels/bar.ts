import { assign, h, type Layer } from '@szkrabok/overlay';
import { clamp } from '../boxes.ts';
import type { Link } from '../link.ts';
import type { Command } from '../wire.ts';
import type { IconName } from './icons.ts';
import { iconButton, MARGIN, Panel } from './panel.ts';

const MODIFIER = navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl';
const NUDGES: Record<string, [number, number]> = {
  ArrowLeft: [40, 0],
  ArrowRight: [-40, 0],
  ArrowUp: [0, 40],
  ArrowDown: [0, -40],
};

export interface Bar {
  panel: Panel;
  render(): void;
  focus(): void;
}

function createGrip(link: Link, layer: Layer, size: () => DOMRect): HTMLButtonElement {
  const grip = iconButton('grip', 'Move the toolbar', () => grip.focus());
  grip.classList.add('grip');
  const moveTo = (x: number, y: number): void => {
    const { clientWidth, clientHeight } = layer.host;
    const { width, height } = size();
    link.set({ corner: { x: clamp(x, MARGIN, clientWidth - width), y: clamp(y, MARGIN, clientHeight - height) } });
  };
  return assign(grip, {
    onpointerdown: (down) => {
      const { x, y } = link.controls.corner;
      grip.setPointerCapture(down.pointerId);
      grip.onpointermove = (move) => moveTo(x + down.screenX - move.screenX, y + down.screenY - move.screenY);
    },
    onlostpointercapture: () => (grip.onpointermove = null),
    onkeydown: ({ key }) => {
      const nudge = NUDGES[key];
      if (nudge) moveTo(link.controls.corner.x + nudge[0], link.controls.corner.y + nudge[1]);
    },
  });
}

export function createBar(link: Link, layer: Layer, canSend: () => boolean): Bar {
  const run = (command: Command) => () => link.say({ type: 'command', command });
  const button = (name: IconName, label: string, key: string, command: Command): HTMLButtonElement =>
    assign(iconButton(name, label, run(command)), { title: `${label} (${key})`, ariaKeyShortcuts: key });
  const tools = {
    element: button('element', 'Pick elements', 'E', 'element'),
    text: button('text', 'Select text', 'T', 'text'),
    area: button('area', 'Drag an area', 'A', 'area'),
  };
  const pause = button('pause', 'Pause animations', 'P', 'pause');
  const chat = button('chat', 'Notes and chat', 'C', 'chat');
  const count = h('span', { className: 'count' });
  const send = h(
    'button',
    { className: 'primary', title: `Send (${MODIFIER}+Enter)`, onclick: run('send') },
    'Send',
    count,
  );
  const content = h(
    'div',
    { className: 'bar', role: 'toolbar', ariaLabel: 'Annotate' },
    createGrip(link, layer, () => panel.frame.getBoundingClientRect()),
    ...Object.values(tools),
    button('camera', 'Screenshot the viewport', 'S', 'viewport'),
    h('hr'),
    pause,
    chat,
    send,
    iconButton('close', 'Close the toolbar', () => link.post({ type: 'cancel' })),
  );
  const panel: Panel = new Panel(link, layer, 'Annotation toolbar', content);
  panel.open = true;

  function render(): void {
    const { controls, view } = link;
    for (const [tool, element] of Object.entries(tools)) element.ariaPressed = `${controls.tool === tool}`;
    pause.ariaPressed = `${controls.paused}`;
    chat.ariaExpanded = `${controls.chatOpen}`;
    chat.classList.toggle('listening', view?.listening !== undefined);
    count.textContent = view?.notes.length ? `${view.notes.length}` : '';
    send.ariaDisabled = `${!canSend()}`;
    panel.place(({ width, height }) => ({
      x: layer.host.clientWidth - controls.corner.x - width,
      y: layer.host.clientHeight - controls.corner.y - height,
    }));
  }

  return { panel, render, focus: () => tools.element.focus() };
}
