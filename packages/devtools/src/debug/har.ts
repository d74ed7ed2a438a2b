/** A tab's requests as an HTTP Archive, version 1.2. */
import type { Tab } from '@szkrabok/driver';
import type { Entry, Har, Header } from 'har-format';
import type { LoggedRequest } from '../log/network-log.ts';
import { isReadable } from './listing.ts';
import { contentsOf, failureOf, masked, noteBodies, requestsOf } from './requests.ts';

const BODY_LENGTH = 1_000_000;
/** The format's word for a figure that is not known. */
const UNKNOWN = -1;

async function entryOf(tab: Tab, request: LoggedRequest, pageref: string): Promise<Entry> {
  const { requestHeaders, requestBody, responseHeaders, responseBody } = await contentsOf(tab, request);
  const { method, began, answered = began, ended = answered, phases, messages, protocol = '', bytes } = request;
  const listOf = (headers: Record<string, string>): Header[] =>
    Object.entries(headers).map(([name, value]) => ({ name, value: tab.browser.masker.text(value) }));
  const url = masked(tab, request.url);
  const { queued: blocked, dns, connect, send = 0, wait = answered - began } = phases ?? {};
  const timings = { blocked, dns, connect, send, wait, receive: Math.max(0, ended - answered) };
  const text = responseBody !== undefined && responseBody.length <= BODY_LENGTH ? responseBody : undefined;
  return {
    pageref,
    startedDateTime: new Date(began).toISOString(),
    time: Object.values(timings).reduce((sum: number, ms = 0) => sum + ms, 0),
    request: {
      method,
      url,
      httpVersion: protocol,
      headers: listOf(requestHeaders),
      queryString: [...(URL.parse(url)?.searchParams ?? [])].map(([name, value]) => ({ name, value })),
      cookies: [],
      headersSize: UNKNOWN,
      bodySize: Buffer.byteLength(requestBody),
      ...(requestBody && { postData: { mimeType: requestHeaders['content-type'] ?? '', text: requestBody } }),
    },
    response: {
      status: request.status ?? 0,
      statusText: request.statusText ?? '',
      httpVersion: protocol,
      headers: listOf(responseHeaders),
      cookies: [],
      content: { size: Buffer.byteLength(responseBody ?? ''), mimeType: responseHeaders['content-type'] ?? '', text },
      redirectURL: tab.browser.masker.text(responseHeaders.location ?? ''),
      headersSize: UNKNOWN,
      bodySize: UNKNOWN,
      _transferSize: bytes,
      ...(failureOf(request) && { _error: request.failure }),
    },
    cache: {},
    timings,
    // DevTools reads these two.
    _resourceType: request.type as Entry['_resourceType'],
    _webSocketMessages: (request.type === 'websocket' ? messages : undefined)?.map(({ sent, at, text }) => ({
      type: sent ? 'send' : 'receive',
      time: at / 1000,
      opcode: 1,
      data: masked(tab, text),
    })),
  };
}

export async function harOf(tab: Tab): Promise<Har> {
  const requests = (await requestsOf(tab)).filter(({ load }) => isReadable(tab, load));
  noteBodies(tab, requests);
  const loads = [...new Set(requests.map(({ load }) => load))];
  const pages = loads.map((load, index) => ({
    id: `page_${index}`,
    title: masked(tab, load.url),
    startedDateTime: new Date(requests.find((request) => request.load === load)?.began ?? load.at).toISOString(),
    pageTimings: {},
  }));
  const entries = await Promise.all(requests.map((each) => entryOf(tab, each, `page_${loads.indexOf(each.load)}`)));
  return { log: { version: '1.2', creator: { name: 'szkrabok', version: '' }, pages, entries } };
}
