import { h, type Layer } from '@szkrabok/overlay';
import type { Box } from '../../store/format.ts';
import type { Link } from '../link.ts';
import type { Tool } from '../wire.ts';
import { MARGIN } from './panel.ts';

const PROBLEM_MS = 8000;
const HINTS: Record<Tool | 'composing', string> = {
  composing: 'Enter saves · Shift+Enter breaks the line · Esc cancels',
  element: 'Click to comment · Shift+click adds · Drag for text or an area · Esc stops',
  text: 'Drag over the text to comment on · Esc stops',
  area: 'Drag over the area to comment on · Esc stops',
};

/** The line beside the bar and the chat: how to use the tool that is on, or what has just gone wrong. */
export function createHint(link: Link, layer: Layer): (panels: Box, composing: boolean) => void {
  const hint = h('div', { role: 'status' });
  layer.root.append(hint);
  let problem = { text: '', until: 0 };
  link.onSignal((signal) => {
    if (signal.type === 'problem') problem = { text: signal.text, until: Date.now() + PROBLEM_MS };
  });

  return (panels, composing) => {
    const { tool, chatOpen } = link.controls;
    const failed = Date.now() < problem.until;
    const text = failed ? problem.text : tool && !chatOpen ? HINTS[composing ? 'composing' : tool] : '';
    if (hint.textContent !== text) hint.textContent = text;
    hint.className = failed ? 'hint problem' : 'hint';
    hint.hidden = text === '';
    const top = panels.y > 60 ? panels.y - MARGIN - hint.offsetHeight : panels.y + panels.height + MARGIN;
    const left = Math.max(MARGIN, panels.x + panels.width - hint.offsetWidth);
    Object.assign(hint.style, { left: `${left}px`, top: `${top}px` });
  };
}
