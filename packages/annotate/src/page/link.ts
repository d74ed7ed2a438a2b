import type { Note } from '../store/format.ts';
import { BINDING, INITIAL_CONTROLS, type Controls, type Request, type Signal, type View } from './wire.ts';

const PING_MS = 2000;
const MISSED_PINGS = 4;

/** One frame's connection to the hosting process and, through it, to the tab's other frames. */
export class Link {
  controls: Controls = INITIAL_CONTROLS;
  view: View | undefined;
  readonly #life = new AbortController();
  readonly #onSignal: ((signal: Signal) => void)[] = [];
  readonly #onChange: (() => void)[] = [];
  #missed = 0;

  constructor() {
    this.every(PING_MS, () => {
      if (++this.#missed === MISSED_PINGS) this.#changed();
      this.post({ type: 'ping', top: window === top });
    });
  }

  get life(): AbortSignal {
    return this.#life.signal;
  }

  /** A toolbar whose process was killed must not go on swallowing the person's clicks. */
  get alive(): boolean {
    return this.view !== undefined && this.#missed < MISSED_PINGS && !this.life.aborted;
  }

  get visible(): boolean {
    return this.alive && !this.controls.hidden;
  }

  /** The notes of the sent message that is marked in the page. */
  get sentNotes(): Note[] {
    const { marked } = this.controls;
    return this.view?.chat.findLast(({ id, sent }) => sent?.length && (marked ?? id) === id)?.sent ?? [];
  }

  post(request: Request): void {
    (Reflect.get(globalThis, BINDING) as (payload: string) => void)(JSON.stringify(request));
  }

  say(signal: Signal): void {
    this.post({ type: 'signal', signal });
    this.hear(signal);
  }

  set(change: Partial<Controls>): void {
    this.say({ type: 'controls', change });
  }

  hear(signal: Signal): void {
    if (signal.type === 'controls') {
      this.controls = { ...this.controls, ...signal.change };
      this.#changed();
    }
    for (const listener of this.#onSignal) listener(signal);
  }

  show(view: View): void {
    this.view = view;
    this.#changed();
  }

  pong(): void {
    const wasAlive = this.alive;
    this.#missed = 0;
    if (!wasAlive) this.#changed();
  }

  onSignal(listener: (signal: Signal) => void): void {
    this.#onSignal.push(listener);
  }

  onChange(listener: () => void): void {
    this.#onChange.push(listener);
  }

  every(ms: number, task: () => void): void {
    const timer = setInterval(task, ms);
    this.life.addEventListener('abort', () => clearInterval(timer));
  }

  stop(): void {
    this.#life.abort();
    this.#changed();
  }

  #changed(): void {
    for (const listener of this.#onChange) listener();
  }
}
