import type { FromViewer } from '../wire/from-viewer.ts';
import type { Box, FeedEntry, ShownApproval, ShownPicker, State, ToViewer } from '../wire/to-viewer.ts';
import { findSeat, keepSeat, type Seat } from './seat.ts';

const RETRY_MS = 1_000;
const FEED_KEPT = 200;
const NOTE_MS = 6_000;
const PHONE = '(max-width: 600px), (pointer: coarse) and (max-height: 500px)';
/** The WebSocket close code that the server uses when the profile is closed. */
const FINISHED = 1000;

export interface Model {
  state?: State;
  lost: boolean;
  feed: FeedEntry[];
  approvals: ShownApproval[];
  /** The latest action that had a target, if it came while the page was open. */
  marked?: FeedEntry;
  picker?: ShownPicker;
  /** What the page has copied, and the person's browser has not let the view put on their clipboard. */
  uncopied?: string;
  /** The part of the page to keep in sight. */
  focus?: Box;
  /** The picture has the page's own size, even if only a part of it fits. */
  enlarged: boolean;
  cursor: string;
  note?: string;
}

/** The page's WebSocket to the server, and the state received over it. It reconnects automatically. */
export class Connection {
  model: Model = { lost: false, feed: [], approvals: [], cursor: 'default', enlarged: matchMedia(PHONE).matches };
  onChange = (): void => undefined;
  onFrame: (frame: ArrayBuffer) => Promise<void> = async () => undefined;
  readonly #key: string;
  readonly #seat: Seat;
  #socket: WebSocket | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #noteTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    key: string,
    profile: string,
    /** It shows no page, and so needs no pictures. */ readonly approvalsOnly: boolean,
  ) {
    [this.#key, this.#seat] = [key, findSeat(profile)];
    document.addEventListener('visibilitychange', () => this.#tellVisible());
    addEventListener('pagehide', () => this.#socket?.close());
    this.#connect();
  }

  address(route: string, more: Record<string, string>): string {
    const query = new URLSearchParams({ key: this.#key, profile: this.#seat.profile, ...more });
    return `${location.origin}${location.pathname}/${route}?${query}`;
  }

  set(change: Partial<Model>): void {
    this.model = { ...this.model, ...change };
    this.onChange();
  }

  /** Shows a short notice for a few seconds. */
  tell(note: string): void {
    clearTimeout(this.#noteTimer);
    this.#noteTimer = setTimeout(() => this.set({ note: undefined }), NOTE_MS);
    this.set({ note });
  }

  send(message: FromViewer): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  switchTo(profile: string): void {
    this.#seat.profile = profile;
    this.set({ state: undefined, feed: [], approvals: [], picker: undefined, marked: undefined });
    this.#connect();
  }

  #tellVisible(): void {
    this.send({ type: 'visible', on: !document.hidden && !this.approvalsOnly });
  }

  #connect(): void {
    clearTimeout(this.#retry);
    this.#socket?.close();
    keepSeat(this.#seat);
    const socket = (this.#socket = new WebSocket(
      this.address('socket', { viewer: this.#seat.viewer }).replace(/^http/, 'ws'),
    ));
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => this.#tellVisible();
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      if (socket !== this.#socket) return;
      if (typeof data === 'string') this.#hear(JSON.parse(data) as ToViewer);
      else void this.onFrame(data).finally(() => this.send({ type: 'painted' }));
    };
    socket.onclose = ({ code }) => {
      if (socket !== this.#socket) return;
      this.set({ lost: code !== FINISHED, approvals: [], picker: undefined });
      this.#retry = setTimeout(() => this.#connect(), RETRY_MS);
    };
  }

  #hear(message: ToViewer): void {
    const { model } = this;
    if (message.type === 'state') {
      const moved = message.state.shown !== model.state?.shown;
      this.set({
        state: message.state,
        lost: false,
        ...(moved && { picker: undefined, focus: undefined, cursor: 'default' }),
      });
    } else if (message.type === 'feed') {
      const { entries, isWhole } = message;
      const all = [...(isWhole ? [] : model.feed), ...entries];
      const feed = [...new Map(all.map((entry) => [entry.id, entry])).values()].slice(-FEED_KEPT);
      this.set({ feed, marked: isWhole ? undefined : (entries.findLast(({ point }) => point) ?? model.marked) });
    } else if (message.type === 'picker') this.set({ picker: message.picker });
    else if (message.type === 'approvals') this.set({ approvals: message.approvals });
    else if (message.type === 'cursor') this.set({ cursor: message.cursor });
    else if (message.type === 'focus') this.set({ focus: message.box });
    else if (message.type === 'problem') this.tell(message.text);
    else navigator.clipboard.writeText(message.text).catch(() => this.set({ uncopied: message.text }));
  }
}
