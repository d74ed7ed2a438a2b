import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { SzkrabokError, warn } from '../base/error.ts';
import type { Profile } from '../profile/paths.ts';
import { dial, isLeased } from './lease.ts';

export type Ending = 'closed' | 'lost';

/** Timeouts, in case the owner's process is suspended. */
const ANSWER_MS = 5000;
const CLOSE_MS = 45_000;

/** A connection to the process that owns a profile, which keeps the browser open. The other end is in profile-lease.ts. */
export interface OwnerConnection {
  ended: Promise<Ending>;
  isOpen(): boolean;
  /** Resolves once the owner counts this connection as a holder, or has closed the browser. */
  hold(): Promise<void>;
  /** Has the owner bring state.json up to date. */
  save(): Promise<void>;
  /** Lets the browser go. Resolves once the logins are saved and, if nothing else held it, its keeper has ended. */
  leave(): Promise<void>;
  disconnect(): void;
}

export const isOwned = (profile: Profile): Promise<boolean> => isLeased(profile.socket('own'));

export async function connectToOwner(profile: Profile): Promise<OwnerConnection | undefined> {
  const socket = await dial(profile.socket('own'));
  if (!socket) return undefined;
  let onAnswer: ((word: string, detail: string) => void) | undefined;
  const ended = new Promise<Ending>((resolve) => {
    socket.once('close', () => resolve('lost'));
    createInterface(socket)
      .on('error', () => socket.destroy())
      .on('line', (line) => {
        const [, word = '', detail = ''] = /^(\w*) ?(.*)/s.exec(line) ?? [];
        if (word === 'closed') resolve(word);
        else if (word === 'warning') warn(JSON.parse(detail).message);
        else if (word !== 'lost') onAnswer?.(word, detail);
      });
  });
  const unlessSilent = <Value>(ms: number, answer?: Promise<Value>): Promise<Value | undefined> => {
    const silence = Promise.race([ended, once(AbortSignal.timeout(ms), 'abort')]).then(() => undefined);
    return answer ? Promise.race([answer, silence]) : silence;
  };
  async function ask(question: string, ms: number): Promise<string | undefined> {
    const answer = new Promise<[string, string]>((resolve) => (onAnswer = (...parts) => resolve(parts)));
    socket?.write(`${question}\n`);
    const [word, detail = ''] = (await unlessSilent(ms, answer)) ?? [];
    if (word !== 'failed') return word;
    const { code, message } = JSON.parse(detail);
    throw new SzkrabokError(code, message);
  }

  return {
    ended,
    isOpen: () => !socket.destroyed,
    hold: async () => void (await ask('hold', ANSWER_MS)),
    save: async () => void (await ask('save', ANSWER_MS)),
    async leave() {
      if ((await ask('leave', CLOSE_MS)) === 'ending') await unlessSilent(ANSWER_MS);
    },
    disconnect: () => void socket.destroy(),
  };
}
