import { EventEmitter, once } from 'node:events';
import { ignoreBecause, type Point, type SharedTab, SzkrabokError } from '@szkrabok/driver';
import type { Answer, Question } from '@szkrabok/writes';
import { Screencast } from '../tab/screencast.ts';
import { FRAME_HEADER, type ShownApproval } from '../wire/to-viewer.ts';

const PICTURE_MS = 3_000;

/** A screencast needs no answer from the page, which gives none while its form is held. */
async function pictureOf(tab: SharedTab, at: Point | undefined): Promise<ShownApproval['picture']> {
  const frames = new EventEmitter();
  const screencast = new Screencast(tab, (frame) => frames.emit('frame', frame));
  const [frame] = await once(frames, 'frame', { signal: AbortSignal.timeout(PICTURE_MS) }).finally(() =>
    screencast.stop(),
  );
  const { width, height } = screencast.size;
  const source = `data:image/jpeg;base64,${(frame as Buffer).toString('base64', FRAME_HEADER)}`;
  return { source, point: at && { x: at.x / width, y: at.y / height } };
}

/** The writes that wait for the person, oldest first. */
export class Approvals {
  private readonly waiting = new Map<ShownApproval, { question: Question; resolve(answer: Answer): void }>();
  /** Starts from the clock, so that an answer meant for a previous keeper matches no write of this one. */
  private lastId = Date.now();

  constructor(private readonly onChange: () => void) {}

  get shown(): ShownApproval[] {
    return [...this.waiting.keys()];
  }

  waitsIn(tab: SharedTab): boolean {
    return [...this.waiting.values()].some(({ question }) => question.tab === tab);
  }

  ask(question: Question, from: string): Promise<Answer> {
    const { call, tab, action, method, url, fields, kind, signal } = question;
    const shown: ShownApproval = {
      id: ++this.lastId,
      from,
      job: call.options.jobRun,
      action,
      method,
      url,
      fields,
      kind,
    };
    const answer = new Promise<Answer>((resolve) => this.waiting.set(shown, { question, resolve }));
    signal.addEventListener('abort', () => (this.waiting.delete(shown), this.onChange()));
    this.onChange();
    if (tab)
      pictureOf(tab, call.facts.point)
        .then((picture) => ((shown.picture = picture), this.onChange()))
        .catch(ignoreBecause('the person can decide without a picture'));
    return answer;
  }

  async answer(id: number, answer: Answer): Promise<void> {
    const [, waiting] = [...this.waiting].find(([shown]) => shown.id === id) ?? [];
    if (!waiting) throw new SzkrabokError('not_found', 'That write no longer waits for you.');
    if (answer.choice === 'always') await waiting.question.alwaysAllow();
    waiting.resolve(answer);
  }

  denyAll(): void {
    for (const { resolve } of this.waiting.values()) resolve({ choice: 'deny' });
  }
}
