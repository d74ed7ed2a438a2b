/** How long new requests are tracked: after the click or key that sends the prompt, and in total. */
const WATCH_MS = { afterSend: 5000, longest: 60_000 };
const BROKEN = 'the connection broke';

export interface Watch {
  isOpen(): boolean;
  /** What went wrong with the request that carried the prompt. */
  failure(): string | undefined;
  /** Restores the page's original fetch, EventSource and XMLHttpRequest. */
  restore(): void;
}

/**
 * Tracks the requests that sending a prompt starts. On a site with no busy indicator, only they distinguish a pause in
 * an answer from its end. `echo` is an excerpt of the prompt, with spaces removed.
 */
export function watchStreams(echo: string): Watch {
  const { fetch, EventSource } = window;
  const { send } = XMLHttpRequest.prototype;
  const sources: EventSource[] = [];
  let open = 0;
  let failure: string | undefined;

  /** Gives the function to call when the request has ended. */
  const begin = (body: unknown): ((problem?: string) => void) => {
    const carries = typeof body === 'string' && body.replace(/\s+/g, '').includes(echo);
    open++;
    if (carries) failure = undefined;
    return (problem) => {
      open--;
      if (carries) failure = problem;
    };
  };

  const watched = {
    fetch: new Proxy(fetch, {
      apply(original, self, args: Parameters<typeof fetch>) {
        const response: Promise<Response> = Reflect.apply(original, self, args);
        const end = begin(args[1]?.body);
        response.then(drain).then(
          (status) => end(refusal(status)),
          // Pages abort a stream once they have read its last event.
          (error: unknown) => end(error instanceof TypeError && !args[1]?.signal?.aborted ? BROKEN : undefined),
        );
        return response;
      },
    }),
    EventSource: new Proxy(EventSource, {
      construct(original, args, target) {
        const source: EventSource = Reflect.construct(original, args, target);
        sources.push(source);
        return source;
      },
    }),
  };
  const watchedSend = new Proxy(send, {
    apply(original, request: XMLHttpRequest, args) {
      Reflect.apply(original, request, args);
      const end = begin(args[0]);
      if (request.readyState === request.DONE) return end(refusal(request.status));
      let broken = false;
      request.addEventListener('error', () => (broken = true), { once: true });
      request.addEventListener('loadend', () => end(broken ? BROKEN : refusal(request.status)), { once: true });
    },
  });

  const restore = (): void => {
    if (window.fetch === watched.fetch) window.fetch = fetch;
    if (window.EventSource === watched.EventSource) window.EventSource = EventSource;
    if (XMLHttpRequest.prototype.send === watchedSend) XMLHttpRequest.prototype.send = send;
  };
  Object.assign(window, watched);
  XMLHttpRequest.prototype.send = watchedSend;
  const signal = AbortSignal.timeout(WATCH_MS.longest);
  signal.addEventListener('abort', restore);
  for (const type of ['click', 'keydown'])
    addEventListener(type, () => setTimeout(restore, WATCH_MS.afterSend), { capture: true, once: true, signal });

  return {
    isOpen: () => open > 0 || sources.some((source) => source.readyState !== source.CLOSED),
    failure: () => failure,
    restore,
  };
}

function refusal(status: number): string | undefined {
  return status >= 400 ? `HTTP ${status}` : undefined;
}

async function drain(response: Response): Promise<number> {
  await response.clone().body?.pipeTo(new WritableStream());
  return response.status;
}
