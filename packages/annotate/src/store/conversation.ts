import { randomBytes } from 'node:crypto';
import type { Line, Stored } from './format.ts';

export const MAX_REPLY_CHARACTERS = 50_000;
const KEPT_LINES = 100;

export function newId(): string {
  return randomBytes(6).toString('hex');
}

export function addLine(state: Stored, line: Line): void {
  state.chat = [...state.chat, line].slice(-KEPT_LINES);
}

/** Moves the unsent notes into the outbox, as one message. */
export function send(state: Stored, text: string, url: string): void {
  const { notes, level } = state;
  if (!text && notes.length === 0) return;
  const id = newId();
  state.outbox.push({ id, sentAt: Date.now(), text, url, level, notes });
  state.notes = [];
  addLine(state, { id, from: 'person', text, notes: notes.length });
}

/** Unsent notes and undelivered messages stay. The rest of the conversation goes with the toolbar. */
export function closeToolbar(state: Stored, by: 'person' | 'agent'): void {
  state.toolbar = undefined;
  state.cancelled = by === 'person';
  state.chat = state.chat.filter((line) => state.outbox.some(({ id }) => id === line.id));
}

/** A listener renews its entry while it waits, so that of a killed process runs out. */
export function liveListeners(state: Stored): Stored['listeners'] {
  return state.listeners.filter(({ until }) => until > Date.now());
}

/** While the client that asked is listening, the answer is for it. Otherwise it is for anyone. */
export function mayTake(state: Stored, client: string): boolean {
  const asker = state.toolbar?.asker;
  return asker === client || !liveListeners(state).some((listener) => listener.client === asker);
}
