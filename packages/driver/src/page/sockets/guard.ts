/** Runs in the own world of a restricted tab's frames and workers. The protocol cannot pause a WebSocket, so this script does. */
type Data = Parameters<WebSocket['send']>[0];

export interface SocketQuestion {
  id: number;
  url: string;
}

/** It stands under `Symbol.for(binding)` on the global object. */
export interface SocketGuard {
  answer(id: number, isAllowed: boolean): void;
  /** Has each open socket asked about again before its next message. */
  forget(): void;
}

const EVENTS = ['open', 'message', 'error', 'close'] as const;
const [CONNECTING, CLOSED] = [0, 3];

/** What the page gets from `new WebSocket`. It behaves as a socket that is connecting, until `connect` gives the real one. */
function standIn(
  url: string,
  kind: typeof WebSocket,
  connect: Promise<WebSocket | undefined>,
  giveUp: () => void,
): WebSocket {
  const socket = Reflect.construct(EventTarget, [], kind) as WebSocket;
  const early = { url, readyState: CONNECTING, protocol: '', extensions: '', bufferedAmount: 0, binaryType: 'blob' };
  let real: WebSocket | undefined;
  const define = (name: string, property: PropertyDescriptor): void =>
    void Object.defineProperty(socket, name, { configurable: true, ...property });
  for (const name of Object.keys(early))
    define(name, {
      get: () => Reflect.get(real ?? early, name),
      set: (value) => name === 'binaryType' && Reflect.set(real ?? early, name, value),
    });
  for (const type of EVENTS) {
    define(`on${type}`, { value: null, writable: true });
    socket.addEventListener(type, (event) => socket[`on${type}`]?.(event as never));
  }
  const send = (data: Data): void => {
    if (real) real.send(data);
    else if (early.readyState === CONNECTING) throw new DOMException('Still in CONNECTING state.', 'InvalidStateError');
  };
  define('send', { writable: true, value: send });
  define('close', {
    writable: true,
    value: (code?: number, why?: string) => (real ? real.close(code, why) : giveUp()),
  });
  void connect.then((opened) => {
    if (!(real = opened)) {
      early.readyState = CLOSED;
      socket.dispatchEvent(new Event('error'));
      return void socket.dispatchEvent(new CloseEvent('close', { code: 1006 }));
    }
    real.binaryType = early.binaryType as BinaryType;
    for (const type of EVENTS)
      real.addEventListener(type, (event) => socket.dispatchEvent(Reflect.construct(event.constructor, [type, event])));
  });
  return socket;
}

export function guard(binding: string): void {
  const scope = globalThis as unknown as Record<string | symbol, unknown>;
  const tell = scope[binding] as ((payload: string) => void) | undefined;
  // These two have no guard, and pages that use them fall back on WebSocket.
  for (const name of [binding, 'WebSocketStream', 'WebTransport']) Reflect.deleteProperty(scope, name);
  if (Symbol.for(binding) in scope) return;
  const [Native, { send }] = [WebSocket, WebSocket.prototype];
  const answers: ((isAllowed: boolean) => void)[] = [];
  /** For each real socket: true if it may send, and else the messages that wait for the answer. */
  let known = new WeakMap<WebSocket, true | Data[]>();
  const ask = (url: string): Promise<boolean> =>
    new Promise((answer) => tell?.(JSON.stringify({ id: answers.push(answer) - 1, url } satisfies SocketQuestion)));

  // This also covers the sockets that were open before the tab was restricted.
  Native.prototype.send = function (this: WebSocket, data: Data): void {
    const state = known.get(this);
    if (state === true || this.readyState !== Native.OPEN) return send.call(this, data);
    if (state) return void state.push(data);
    const waiting = [data];
    known.set(this, waiting);
    void ask(this.url).then((isAllowed) => {
      if (!isAllowed) return this.close();
      known.set(this, true);
      for (const each of waiting) send.call(this, each);
    });
  };
  const construct = (_: unknown, [address, protocols]: [string, string[]?], kind: typeof WebSocket): WebSocket => {
    const url = URL.parse(address, globalThis.document?.baseURI ?? location.href)?.href.replace(/^http/, 'ws');
    if (!url?.startsWith('ws')) throw new DOMException(`The URL '${address}' is invalid.`, 'SyntaxError');
    const id = answers.length;
    const open = (isAllowed: boolean): WebSocket | undefined => {
      const real = isAllowed ? new Native(url, protocols) : undefined;
      if (real) known.set(real, true);
      return real;
    };
    // The real constructor throws for mixed content, which the page then hears of as a failed connection.
    return standIn(
      url,
      kind,
      ask(url)
        .then(open)
        .catch(() => undefined),
      () => answers[id]?.(false),
    );
  };
  scope.WebSocket = Native.prototype.constructor = new Proxy(Native, { construct } as ProxyHandler<typeof Native>);
  const api: SocketGuard = {
    answer: (id, isAllowed) => answers[id]?.(isAllowed),
    forget: () => (known = new WeakMap()),
  };
  Object.defineProperty(scope, Symbol.for(binding), { value: api });
}
