/** A tab's requests: our own log, completed from Playwright's. */
import { BUDGETS, ignoreBecause, LATE, maskCredentials, maskHeaders, type Tab, within } from '@szkrabok/driver';
import type { Request } from 'playwright-core';
import type { LoggedRequest } from '../log/network-log.ts';
import { logOf } from '../log/tab-log.ts';

const TEXT_TYPE = /^text\/(?!event-stream)|json|xml|javascript|urlencoded/;

const paired = new WeakSet<Request>();

/** Finds each of Playwright's requests in our log. Those of workers and of frames in other processes are added to it. */
function pair(tab: Tab, twins: Request[]): void {
  const { network, loads } = logOf(tab.shared);
  const join = (twin: Request, request: LoggedRequest | undefined): void => {
    if (request) paired.add((request.twin = twin));
  };
  const candidates = (twin: Request): LoggedRequest[] =>
    network.requests.filter((each) => !each.twin && each.url === twin.url() && each.method === twin.method());
  const unpaired = (): Request[] => twins.filter((twin) => !paired.has(twin));
  for (const twin of unpaired().reverse()) {
    const sameTiming = candidates(twin).findLast(({ headersEnd }) => headersEnd === twin.timing().responseStart);
    join(twin, sameTiming);
  }
  // Requests with no response have no timing, and are paired by their order.
  for (const twin of unpaired().reverse()) join(twin, candidates(twin).at(-1));
  for (const twin of unpaired()) {
    const began = twin.timing().startTime || Date.now();
    const facts = { method: twin.method(), url: twin.url(), type: twin.resourceType(), requestHeaders: twin.headers() };
    const request = network.add({ ...facts, began, initiator: [] });
    request.load = loads.findLast(({ at }) => at <= began) ?? request.load;
    join(twin, request);
  }
}

function complete(request: LoggedRequest, twin: Request): void {
  const response = twin.existingResponse();
  const { startTime, responseStart, responseEnd } = twin.timing();
  request.status ??= response?.status();
  request.responseHeaders ??= response?.headers();
  request.failure ??= twin.failure()?.errorText;
  if (responseStart >= 0) request.answered ??= startTime + responseStart;
  if (responseEnd >= 0) request.ended ??= startTime + responseEnd;
}

/** In the order in which they began. */
export async function requestsOf(tab: Tab): Promise<LoggedRequest[]> {
  const { requests } = logOf(tab.shared).network;
  const twins = (await tab.page.requests()).filter((twin) => !twin.url().startsWith('data:'));
  // Asking for a response is what makes Playwright hand it over.
  await within(200, Promise.allSettled(twins.map((twin) => twin.response())));
  pair(tab, twins);
  for (const request of requests) if (request.twin && !request.ended) complete(request, request.twin);
  return requests.toSorted((a, b) => a.load.at - b.load.at || a.began - b.began);
}

/** How long it took. A stream counts until it was answered. */
export function durationOf({ began, answered, ended, messages }: LoggedRequest): number | undefined {
  const end = messages ? answered : (ended ?? answered);
  return end === undefined ? undefined : Math.max(0, end - began);
}

/** Chromium calls it aborted when a page leaves a body unread, or there is none, though the answer came. */
export const failureOf = ({ status, failure }: LoggedRequest): string | undefined =>
  status && failure === 'net::ERR_ABORTED' ? undefined : failure;

export interface Contents {
  requestHeaders: Record<string, string>;
  requestBody: string;
  responseHeaders: Record<string, string>;
  /** Undefined if it is not text, or the browser no longer has it. */
  responseBody: string | undefined;
}

const lowered = (headers: Record<string, string> = {}): Record<string, string> =>
  Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));

/** Teaches the masker under which names the page sends the passwords that it knows. */
export function noteBodies(tab: Tab, requests: LoggedRequest[]): void {
  for (const { twin, began } of requests) tab.browser.masker.noteRequest(twin?.postData() ?? '', began);
}

export const masked = (tab: Tab, text: string, held?: string[]): string =>
  maskCredentials(tab.browser.masker.text(text, { held }));

/** Headers and bodies, with credentials masked. */
export async function contentsOf(tab: Tab, request: LoggedRequest): Promise<Contents> {
  const { twin } = request;
  const response = twin?.existingResponse();
  const ready = async <Value>(asked: Promise<Value> | undefined): Promise<Value | undefined> => {
    const value =
      asked && (await within(BUDGETS.optional, asked).catch(ignoreBecause('the entry is shown without it')));
    return value === LATE ? undefined : value;
  };
  const isText = TEXT_TYPE.test(lowered(request.responseHeaders)['content-type'] ?? '');
  const [sent, received, text] = await Promise.all([
    ready(response ? twin?.allHeaders() : undefined),
    ready(response?.allHeaders()),
    ready(isText ? response?.text() : undefined),
  ]);
  return {
    requestHeaders: maskHeaders(sent ?? lowered(request.requestHeaders)),
    // A body may carry any password that a field has held, with no name.
    requestBody: masked(tab, twin?.postData() ?? '', tab.browser.masker.values),
    responseHeaders: maskHeaders(received ?? lowered(request.responseHeaders)),
    responseBody: text === undefined ? undefined : masked(tab, text),
  };
}
