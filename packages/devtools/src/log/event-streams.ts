/** Chromium parses an event stream only for an `EventSource`. Many pages read theirs with `fetch`. */
import { StringDecoder } from 'node:string_decoder';
import { ignoreBecause } from '@szkrabok/driver';
import { createParser } from 'eventsource-parser';
import type { CDPSession } from 'playwright-core';

const LONGEST_EVENT = 1_000_000;

export interface StreamEvent {
  requestId: string;
  timestamp: number;
  eventName?: string;
  data: string;
}

/** Asks Chromium to stream the rest of the body, and returns the part that has already arrived. */
async function tap(cdp: CDPSession, requestId: string): Promise<Buffer> {
  try {
    return Buffer.from((await cdp.send('Network.streamResourceContent', { requestId })).bufferedData, 'base64');
  } catch {
    // It has ended already.
    const { body, base64Encoded } = await cdp.send('Network.getResponseBody', { requestId });
    return Buffer.from(body, base64Encoded ? 'base64' : 'utf8');
  }
}

export function followFetchedStreams(cdp: CDPSession, heard: (event: StreamEvent) => void): void {
  const readers = new Map<string, (piece: Buffer, timestamp: number) => void>();
  cdp.on('Network.responseReceived', ({ requestId, type, timestamp, response }) => {
    if (response.mimeType !== 'text/event-stream' || (type !== 'Fetch' && type !== 'XHR')) return;
    const decoder = new StringDecoder();
    const parser = createParser({
      maxBufferSize: LONGEST_EVENT,
      onEvent: ({ event, data }) => heard({ requestId, timestamp, eventName: event, data }),
    });
    const feed = (piece: Buffer): void => parser.feed(decoder.write(piece));
    const unreadable = ignoreBecause('the request is listed without these messages');
    // A later piece may arrive before `tap` returns the start, so the pieces are queued behind it.
    let fed = tap(cdp, requestId).then(feed).catch(unreadable);
    readers.set(requestId, (piece, at) => {
      fed = fed.then(() => ((timestamp = at), feed(piece))).catch(unreadable);
    });
  });
  cdp.on('Network.dataReceived', ({ requestId, timestamp, data }) => {
    if (data) readers.get(requestId)?.(Buffer.from(data, 'base64'), timestamp);
  });
  cdp.on('Network.loadingFinished', ({ requestId }) => readers.delete(requestId));
  cdp.on('Network.loadingFailed', ({ requestId }) => readers.delete(requestId));
}
