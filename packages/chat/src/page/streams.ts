const WATCH_MS = 5000;

/**
 * Notes the requests that the page starts in the next few seconds, and gives a way to ask whether any is still open.
 * On a site with no sign of being busy, that is all that tells a pause in an answer from its end.
 */
export function watchStreams(): () => boolean {
  const { fetch, EventSource } = window;
  const { send } = XMLHttpRequest.prototype;
  const sources: EventSource[] = [];
  let open = 0;
  const ended = (): void => void open--;

  const watched = {
    fetch: new Proxy(fetch, {
      apply(original, self, args) {
        const response: Promise<Response> = Reflect.apply(original, self, args);
        open++;
        // A failed request has ended too, and the page gets its error.
        response.then((copy) => copy.clone().body?.pipeTo(new WritableStream())).then(ended, ended);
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
      request.addEventListener('loadend', ended, { once: true });
      open++;
      return Reflect.apply(original, request, args);
    },
  });

  Object.assign(window, watched);
  XMLHttpRequest.prototype.send = watchedSend;
  setTimeout(() => {
    if (window.fetch === watched.fetch) window.fetch = fetch;
    if (window.EventSource === watched.EventSource) window.EventSource = EventSource;
    if (XMLHttpRequest.prototype.send === watchedSend) XMLHttpRequest.prototype.send = send;
  }, WATCH_MS);

  return () => open > 0 || sources.some((source) => source.readyState !== source.CLOSED);
}
