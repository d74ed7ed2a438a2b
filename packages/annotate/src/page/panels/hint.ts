import { h } from '../dom.ts';
import type { Layer } from '../layer.ts';
import type { Link } from '../link.ts';
import type { Tool } from '../wire.ts';
import { MARGIN } from './panel.ts';

const PROBLEM_MS = 8000;
const HINTS: Record<Tool, string> = {
  element: 'Click to comment · Shift+click adds · Drag for text or an area · Esc stops',
  text: 'Drag over the text to comment on · Esc stops',
  area: 'Drag over the area to comment on · Esc stops',
};

/** The line beside the bar: how to use the tool that is on, or what has just gone wrong. */
export function createHint(link: Link, layer: Layer): (bar: DOMRect) => void {
  const hint = h('div', { role: 'status' });
  layer.root.append(hint);
  let problem = { text: '', until: 0 };
  link.onSignal((signal) => {
    if (signal.type === 'problem') problem = { text: signal.text, until: Date.now() + PROBLEM_MS };
  });

  return (bar) => {
    const { tool, chatOpen } = link.controls;
    const failed = Date.now() < problem.until;
    const text = failed ? problem.text : tool && !chatOpen ? HINTS[tool] : '';
    if (hint.textContent !== text) hint.textContent = text;
    hint.className = failed ? 'hint problem' : 'hint';
    hint.hidden = text === '';
    const top = bar.top > 80 ? bar.top - MARGIN - hint.offsetHeight : bar.bottom + MARGIN;
    Object.assign(hint.style, { left: `${Math.max(MARGIN, bar.right - hint.offsetWidth)}px`, top: `${top}px` });
  };
}
