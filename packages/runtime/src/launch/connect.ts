import { warn } from '../base/error.ts';
import { connectTo, type ConnectOptions } from '../browser/connect.ts';
import type { Connection } from '../browser/launched.ts';

export async function connectWith(cdpEndpoint: string, options: ConnectOptions): Promise<Connection> {
  const notices: string[] = [];
  const connection = await connectTo(cdpEndpoint, notices, options);
  notices.forEach(warn);
  return connection;
}

/**
 * Attaches to a running browser, and changes nothing in it. It does not keep the browser open, and `browser.close()`
 * only detaches.
 * @example const { context } = await connect(process.env.SZKRABOK_CDP_ENDPOINT)
 */
export const connect = (cdpEndpoint: string): Promise<Connection> => connectWith(cdpEndpoint, {});
