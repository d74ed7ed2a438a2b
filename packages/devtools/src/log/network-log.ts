import type { CDPSession, Request } from 'playwright-core';
import type { Initiator } from '../protocol.ts';
import { followFetchedStreams, type StreamEvent } from './event-streams.ts';
import type { Load } from './load.ts';
import type { CallFrame } from './stack.ts';

const REQUESTS_KEPT = 500;
const MESSAGES_KEPT = 100;
const MESSAGE_LENGTH = 2_000;
const FRAMES_KEPT = 20;
const TEXT_FRAME = 1;

export interface Message {
  sent: boolean;
  at: number;
  text: string;
  /** An event stream's name for it. */
  event?: string;
  binary?: boolean;
}

/** Milliseconds. A phase that did not take place is left out. */
export type Phases = Partial<Record<'queued' | 'dns' | 'connect' | 'send' | 'wait', number>>;

export interface LoggedRequest {
  number: number;
  load: Load;
  method: string;
  url: string;
  type: string;
  /** When it began, was answered and ended, by the browser's clock. */
  began: number;
  answered?: number;
  ended?: number;
  phases?: Phases;
  /** The protocol's own figure for when the headers came. It is the same in every session, and so tells requests apart. */
  headersEnd?: number;
  status?: number;
  statusText?: string;
  protocol?: string;
  failure?: string;
  /** What came over the network, headers included. */
  bytes?: number;
  servedBy?: 'cache' | 'service worker';
  requestHeaders: Record<string, string>;
  responseHeaders?: Record<string, string>;
  initiator: CallFrame[];
  /** The latest of a WebSocket's or an event stream's, and how many there have been. */
  messages?: Message[];
  messageCount?: number;
  /** The same request as Playwright has it, with its bodies. */
  twin?: Request;
}

/** What an HTTP response and a WebSocket's handshake have in common. */
interface Answer {
  status: number;
  statusText: string;
  headers: Record<string, string>;
  protocol?: string;
  fromDiskCache?: boolean;
  fromServiceWorker?: boolean;
  timing?: Record<'requestTime' | `${'dns' | 'connect' | 'send'}${'Start' | 'End'}` | 'receiveHeadersEnd', number>;
}

function framesOf({ stack, url, lineNumber, columnNumber = 0 }: Partial<Initiator> = {}): CallFrame[] {
  if (stack?.callFrames.length) return stack.callFrames.slice(0, FRAMES_KEPT);
  return url && lineNumber !== undefined ? [{ functionName: '', url, lineNumber, columnNumber }] : [];
}

/** A binary message's size, and any JSON in it. Credentials in any other encoding could not be masked. */
function describeBinary(base64: string): string {
  const start = Buffer.from(base64.slice(0, 2 * MESSAGE_LENGTH), 'base64').toString();
  const json = /\{"[\w$-]+": ?[^]*/.exec(start)?.[0].split(/[^\P{C}\s]|\uFFFD/u)[0];
  return `(${Buffer.byteLength(base64, 'base64')} bytes)${json ? ` ${json}` : ''}`;
}

/** A tab's latest requests, from events that its session gets anyway. Playwright keeps fewer, and no initiators. */
export class NetworkLog {
  readonly requests: LoggedRequest[] = [];
  private readonly byId = new Map<string, LoggedRequest>();
  private readonly ids = new WeakMap<LoggedRequest, string>();
  private lastNumber = 0;
  /** Turns the protocol's timestamps into the time of day. */
  private epoch = 0;

  constructor(private readonly currentLoad: () => Load) {}

  add(facts: Omit<LoggedRequest, 'number' | 'load'>, id?: string): LoggedRequest {
    const request = { ...facts, number: ++this.lastNumber, load: this.currentLoad() };
    if (id) this.byId.set(id, request);
    if (id) this.ids.set(request, id);
    if (this.requests.push(request) > REQUESTS_KEPT) this.dropOldest();
    return request;
  }

  /** A document's request has its loader's id. */
  answeredAt(loaderId: string): number | undefined {
    return this.byId.get(loaderId)?.answered;
  }

  /** The request for the new document, and the redirects on its way, belong to that document. */
  committed(loaderId: string): void {
    for (const request of this.requests) if (this.ids.get(request) === loaderId) request.load = this.currentLoad();
  }

  follow(cdp: CDPSession): void {
    const update =
      <Event extends { requestId: string }>(change: (request: LoggedRequest, event: Event) => unknown) =>
      (event: Event): void => {
        const request = this.byId.get(event.requestId);
        if (request) change(request, event);
      };
    const timeOf = (timestamp: number): number => (this.epoch + timestamp) * 1000;

    cdp.on('Network.requestWillBeSent', (event) => {
      const { requestId, request, type = 'other', timestamp, wallTime, redirectResponse } = event;
      if (request.url.startsWith('data:')) return;
      this.epoch = wallTime - timestamp;
      const began = wallTime * 1000;
      const redirected = this.byId.get(requestId);
      if (redirected && redirectResponse) {
        this.answer(redirected, redirectResponse, began);
        Object.assign(redirected, { ended: began, bytes: redirectResponse.encodedDataLength });
      }
      const { method, url, headers: requestHeaders } = request;
      const initiator = framesOf(event.initiator);
      this.add({ method, url, type: type.toLowerCase(), began, requestHeaders, initiator }, requestId);
    });
    cdp.on(
      'Network.requestServedFromCache',
      update((request) => (request.servedBy = 'cache')),
    );
    cdp.on(
      'Network.responseReceived',
      update((request, { response, timestamp }) => this.answer(request, response, timeOf(timestamp))),
    );
    cdp.on(
      'Network.loadingFinished',
      update((request, { timestamp, encodedDataLength }) =>
        Object.assign(request, { ended: timeOf(timestamp), bytes: encodedDataLength }),
      ),
    );
    cdp.on(
      'Network.loadingFailed',
      update((request, { timestamp, errorText, blockedReason, corsErrorStatus }) => {
        const why = corsErrorStatus
          ? `CORS: ${corsErrorStatus.corsError}`
          : blockedReason && `blocked: ${blockedReason}`;
        request.failure = errorText && why ? `${errorText} (${why})` : errorText || why;
        request.ended = timeOf(timestamp);
      }),
    );

    cdp.on('Network.webSocketCreated', ({ requestId, url, initiator }) => {
      const facts = { method: 'GET', url, type: 'websocket', began: Date.now(), requestHeaders: {} };
      this.add({ ...facts, initiator: framesOf(initiator), messages: [] }, requestId);
    });
    cdp.on(
      'Network.webSocketWillSendHandshakeRequest',
      update((socket, { request, timestamp, wallTime }) => {
        this.epoch = wallTime - timestamp;
        Object.assign(socket, { began: wallTime * 1000, requestHeaders: request.headers });
      }),
    );
    cdp.on(
      'Network.webSocketHandshakeResponseReceived',
      update((socket, { response, timestamp }) => this.answer(socket, response, timeOf(timestamp))),
    );
    for (const name of ['Network.webSocketFrameSent', 'Network.webSocketFrameReceived'] as const) {
      const sent = name.endsWith('Sent');
      cdp.on(
        name as 'Network.webSocketFrameSent',
        update((socket, { response: { opcode, payloadData }, timestamp }) => {
          const binary = opcode !== TEXT_FRAME;
          const text = binary ? describeBinary(payloadData) : payloadData;
          note(socket, { sent, at: timeOf(timestamp), text, ...(binary && { binary }) });
        }),
      );
    }
    cdp.on(
      'Network.webSocketFrameError',
      update((socket, { errorMessage }) => (socket.failure = errorMessage)),
    );
    cdp.on(
      'Network.webSocketClosed',
      update((socket, { timestamp }) => (socket.ended = timeOf(timestamp))),
    );
    const streamed = update<StreamEvent>((stream, { eventName, data, timestamp }) =>
      note(stream, { sent: false, at: timeOf(timestamp), text: data, event: eventName }),
    );
    cdp.on('Network.eventSourceMessageReceived', streamed);
    followFetchedStreams(cdp, streamed);
  }

  private answer(request: LoggedRequest, answer: Answer, heard: number): void {
    const { status, statusText, protocol, headers, timing } = answer;
    Object.assign(request, { status, statusText, protocol, responseHeaders: headers, answered: heard });
    if (answer.fromDiskCache || answer.fromServiceWorker)
      request.servedBy = answer.fromServiceWorker ? 'service worker' : 'cache';
    request.headersEnd = timing?.receiveHeadersEnd;
    if (!timing || request.servedBy === 'cache') return;
    const { requestTime, dnsStart, dnsEnd, connectStart, connectEnd, sendStart, sendEnd, receiveHeadersEnd } = timing;
    const start = (this.epoch + requestTime) * 1000;
    const first = [dnsStart, connectStart, sendStart].find((time) => time >= 0) ?? 0;
    request.answered = start + receiveHeadersEnd;
    request.phases = {
      queued: Math.max(0, start + first - request.began),
      ...(dnsStart >= 0 && { dns: dnsEnd - dnsStart }),
      ...(connectStart >= 0 && { connect: connectEnd - connectStart }),
      send: sendEnd - sendStart,
      wait: receiveHeadersEnd - Math.max(0, sendEnd),
    };
  }

  /** A connection that is still open stays, however old. */
  private dropOldest(): void {
    const isOpen = ({ messages, ended, load }: LoggedRequest): boolean =>
      !!messages && !ended && load === this.currentLoad();
    const index = this.requests.findIndex((request) => !isOpen(request));
    const [dropped] = this.requests.splice(Math.max(0, index), 1) as [LoggedRequest];
    const id = this.ids.get(dropped) ?? '';
    if (this.byId.get(id) === dropped) this.byId.delete(id);
  }
}

function note(request: LoggedRequest, message: Message): void {
  // Copied, since a slice would keep the whole of a long message alive.
  if (message.text.length > MESSAGE_LENGTH) message.text = structuredClone(`${message.text.slice(0, MESSAGE_LENGTH)}…`);
  request.messageCount = (request.messageCount ?? 0) + 1;
  if ((request.messages ??= []).push(message) > MESSAGES_KEPT) request.messages.shift();
}
