import type { Workplace } from '../tab/workplace.ts';
import type { Message } from './bencode.ts';
import type { NreplSession } from './session.ts';

/** What all of a server's connections share. */
export interface ServerState {
  workplace: Workplace;
  sessions: Map<string, NreplSession>;
  /** Namespaces that editors have used. After a navigation they are recreated instead of being reported as missing. */
  namespaces: Set<string>;
  editors(): number;
}

export interface Exchange {
  request: Message;
  /** The nREPL session that the request names, or else a temporary one for this request. */
  session: NreplSession;
  server: ServerState;
  /** Fires when the editor disconnects. */
  disconnected: AbortSignal;
  reply(message: Message): void;
}

/** Gives the last reply, to whose status `done` is added. */
export type Op = (exchange: Exchange) => Promise<Message & { status?: string[] }> | (Message & { status?: string[] });

/** The first of these parameters that is text. Editors send an empty list for nil. */
export function textOf(request: Message, ...keys: string[]): string | undefined {
  return keys.map((key) => request[key]).find((value) => typeof value === 'string');
}
