import { assign, h, type Layer } from '@szkrabok/overlay';
import type { Box, Note } from '../../store/format.ts';
import { intersection } from '../boxes.ts';
import { ARROWS } from '../keys.ts';
import type { Link } from '../link.ts';
import type { Direction } from '../wire.ts';
import { iconButton, MARGIN, Panel, textField } from './panel.ts';

const AUTOSAVE_MS = 400;
const GAP = 12;

interface Subject {
  id: string;
  kind: Note['kind'];
  label: string;
  box: Box;
  /** The stored comment, when a note is being edited. */
  before?: string;
}

/** The card in which a comment is written. What is typed is stored as it goes, so that a hot reload loses nothing. */
export class Composer {
  readonly #link: Link;
  readonly #layer: Layer;
  readonly #panel: Panel;
  readonly #label = h('span', { className: 'label' });
  readonly #field = textField('Comment', () => this.save());
  readonly #screenshot = h('input', { type: 'checkbox', checked: true });
  readonly #option = h('label', {}, this.#screenshot, 'Screenshot');
  readonly #moveButtons = [
    iconButton('up', 'Parent (Alt+↑)', () => this.#move('parent')),
    iconButton('down', 'Child (Alt+↓)', () => this.#move('child')),
  ];
  readonly #remove = iconButton('trash', 'Remove the note', () => this.#close('remove'));
  #subject: Subject | undefined;
  #panels: Box | undefined;
  #autosave: ReturnType<typeof setTimeout> | undefined;

  constructor(link: Link, layer: Layer) {
    [this.#link, this.#layer] = [link, layer];
    const cancel = h('button', { onclick: () => this.cancel() }, 'Cancel');
    const save = h('button', { className: 'primary', onclick: () => this.save() }, 'Save');
    const content = h(
      'div',
      { className: 'composer' },
      h('header', {}, this.#label, ...this.#moveButtons, this.#remove),
      this.#field,
      h('footer', {}, this.#option, cancel, save),
    );
    this.#panel = new Panel(link, layer, 'Comment', content);
    this.#field.placeholder = 'What should change?';
    assign(this.#field, {
      oninput: () => {
        clearTimeout(this.#autosave);
        this.#autosave = setTimeout(() => this.#store(false), AUTOSAVE_MS);
        this.render();
      },
    });
    assign(content, {
      onkeydown: (event) => {
        const direction = event.altKey && ARROWS[event.key];
        if (!direction || !['parent', 'child'].includes(direction)) return;
        event.preventDefault();
        this.#move(direction);
      },
    });
  }

  get open(): boolean {
    return this.#subject !== undefined;
  }

  /** Switching to another subject saves the current comment, or cancels it if it is empty. */
  show(subject: Subject): void {
    if (subject.id !== this.#subject?.id) {
      if (this.#field.value.trim()) this.save();
      else this.cancel();
      this.#field.value = subject.before ?? '';
    }
    this.#subject = subject;
    const isNew = subject.before === undefined;
    this.#label.textContent = subject.label;
    for (const button of this.#moveButtons) button.hidden = !isNew || subject.kind !== 'element';
    this.#remove.hidden = isNew;
    this.#option.hidden = !isNew || subject.kind === 'viewport';
    this.#panel.open = true;
    this.render();
    this.focus();
  }

  focus(): void {
    this.#field.focus({ preventScroll: true });
  }

  save(): void {
    this.#close('save');
  }

  cancel(): void {
    this.#close(this.#subject?.before === undefined ? 'remove' : 'revert');
  }

  /** Places the card below its subject, else above, else beside it, and clear of the other panels. */
  render(panels = this.#panels): void {
    this.#panels = panels;
    if (!this.#subject) return;
    const { box } = this.#subject;
    const { clientWidth, clientHeight } = this.#layer.host;
    const near = (width: number, height: number): { x: number; y: number } => {
      const below = box.y + box.height + GAP;
      if (below + height < clientHeight - MARGIN) return { x: box.x, y: below };
      if (box.y - GAP - height > MARGIN) return { x: box.x, y: box.y - GAP - height };
      if (box.x + box.width + GAP + width < clientWidth) return { x: box.x + box.width + GAP, y: box.y };
      return { x: (clientWidth - width) / 2, y: (clientHeight - height) / 2 };
    };
    this.#panel.place(({ width, height }) => {
      const at = near(width, height);
      const x = Math.min(at.x, clientWidth - width - MARGIN);
      if (!panels || !intersection({ x, y: at.y, width, height }, panels)) return at;
      const leftOfPanels = panels.x - MARGIN - width;
      return leftOfPanels >= MARGIN ? { x: leftOfPanels, y: at.y } : { x, y: panels.y - MARGIN - height };
    });
  }

  #move(direction: Direction): void {
    this.#link.say({ type: 'step', subject: 'draft', direction });
  }

  #store(finished: boolean): void {
    if (!this.#subject) return;
    const { id, kind, before } = this.#subject;
    const comment = this.#field.value.trim();
    const screenshot = finished && (kind === 'viewport' || this.#screenshot.checked);
    this.#link.post(before === undefined ? { type: 'save', id, comment, screenshot } : { type: 'edit', id, comment });
  }

  #close(outcome: 'save' | 'revert' | 'remove'): void {
    if (!this.#subject) return;
    const { id, before } = this.#subject;
    clearTimeout(this.#autosave);
    if (outcome === 'revert') this.#field.value = before ?? '';
    if (outcome === 'remove') this.#link.post({ type: 'remove', id });
    else this.#store(true);
    this.#subject = undefined;
    this.#field.value = '';
    this.#link.say({ type: 'settled', id, kept: outcome !== 'remove' });
    this.#panel.open = false;
  }
}
