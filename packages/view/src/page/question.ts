/** An agent's question, in the browser's window. */
import { h, Layer } from '@szkrabok/overlay';
import type { ShownQuestion } from '../wire/to-viewer.ts';
import { ended, post } from './link.ts';
import css from './question.css';

const PLACE_MS = 250;
const MARGIN = 16;
const WIDTH = 360;

let shown: { id: number; remove(): void } | undefined;

function cardOf({ id, text, from }: ShownQuestion, move: () => void): HTMLElement {
  const answer =
    (done: boolean) =>
    (event: Event): void =>
      void (event.isTrusted && post({ type: 'answer', id, done, words: words.value }));
  const onkeydown = (event: KeyboardEvent): void =>
    void (event.key === 'Enter' && !event.isComposing && answer(true)(event));
  const words = h('input', { placeholder: 'Message', ariaLabel: 'Your message', maxLength: 2_000, onkeydown });
  return h(
    'section',
    {},
    h('header', {}, `${from} asks`, h('button', { onclick: move, title: 'Move to the other side' }, 'Move')),
    h('p', { dir: 'auto' }, text),
    words,
    h(
      'footer',
      {},
      h('button', { onclick: answer(false) }, 'Decline'),
      h('button', { className: 'primary', onclick: answer(true) }, 'Done'),
    ),
  );
}

/** The card is in its own iframe, so the page can neither see its key events nor search its text. */
function mount(question: ShownQuestion): () => void {
  const layer = new Layer();
  let isLeft = false;
  const card = cardOf(question, () => ((isLeft = !isLeft), place()));
  const frame = layer.addFrame('Question', css, card);
  function place(): void {
    layer.place(true);
    frame.style.width = `${Math.min(WIDTH, innerWidth - 2 * MARGIN)}px`;
    frame.style.height = `${card.offsetHeight}px`;
    frame.style.inset = isLeft ? `auto auto ${MARGIN}px ${MARGIN}px` : `${MARGIN}px ${MARGIN}px auto auto`;
  }
  place();
  const timer = setInterval(place, PLACE_MS);
  return () => (clearInterval(timer), layer.place(false));
}

export function showQuestion(question: ShownQuestion | undefined): void {
  if (shown?.id === question?.id || window !== top) return;
  shown?.remove();
  shown = question && { id: question.id, remove: mount(question) };
}

ended.addEventListener('abort', () => showQuestion(undefined));
