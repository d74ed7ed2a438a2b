import { once } from 'node:events';
import { request as plain, type IncomingMessage } from 'node:http';
import { request as secure } from 'node:https';
import { text } from 'node:stream/consumers';
import { ChatError, reasonOf } from '../format/error.ts';
import { isObject, type JsonObject } from '../format/json.ts';

/** Where `/browser` is served: on a profile's socket, or at a URL. */
export interface Address {
  socket?: string;
  url?: URL;
  profile?: string;
  headers?: Record<string, string>;
}

// Longer than an operation's own deadline, so that its error is the one reported.
const SILENCE_MS = 70_000;

/** `endpoint` may be the server's address, or that of its `/mcp` or `/browser`. */
export function endpointAddress(endpoint: string, token: string | undefined, profile: string | undefined): Address {
  const url = URL.parse(endpoint.includes('://') ? endpoint : `http://${endpoint}`);
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password)
    throw new ChatError(
      'usage',
      '--endpoint takes the address that szkrabok-mcp --http prints, with no credentials in it.',
    );
  if (token && !/^[!-~]+$/.test(token.trim()))
    throw new ChatError('bad_config', 'SZKRABOK_TOKEN cannot go in a header. Set it to the token alone.');
  url.pathname = url.pathname.replace(/(\/mcp|\/browser)?\/?$/, '/');
  return { url, profile, headers: token ? { authorization: `Bearer ${token.trim()}` } : {} };
}

/** An HTTP client for the `/browser` routes. */
export class Browser {
  constructor(
    readonly address: Address,
    private readonly client: string,
  ) {}

  get(route: string): Promise<JsonObject> {
    return this.request('GET', route);
  }

  /** Gives an operation's data, or throws its error. */
  async post<Data = unknown>(operation: string, args: object = {}): Promise<Data> {
    const { data } = await this.request('POST', operation, JSON.stringify({ profile: this.address.profile, ...args }));
    return data as Data;
  }

  private async request(method: string, route: string, body?: string): Promise<JsonObject> {
    const { socket, url = new URL('http://localhost'), headers } = this.address;
    let answer: unknown;
    try {
      const request = (url.protocol === 'https:' ? secure : plain)(new URL(`browser/${route}`, url), {
        method,
        socketPath: socket,
        headers: { ...headers, 'content-type': 'application/json', 'szkrabok-client': this.client },
        signal: AbortSignal.timeout(SILENCE_MS),
      });
      const [response] = (await once(request.end(body), 'response')) as [IncomingMessage];
      request.on('error', (error) => response.destroy(error));
      const content = await text(response);
      answer = response.headers['content-type']?.includes('json') ? JSON.parse(content) : undefined;
      if (response.statusCode === 401) throw new Error('it refused the token: set SZKRABOK_TOKEN to the one it uses');
      if (!isObject(answer) || !(isObject(answer.error) || 'data' in answer || 'profiles' in answer))
        throw new Error(`it answered ${response.statusCode}, and not as szkrabok does`);
    } catch (cause) {
      const advice = socket ? 'Run the command again.' : 'Check --endpoint, and that szkrabok-mcp --http is running.';
      const problem = `Cannot reach /browser at ${socket ?? url.origin} (${reasonOf(cause)}). ${advice}`;
      throw new ChatError('unreachable', problem, { cause });
    }
    if (isObject(answer.error)) throw new ChatError(String(answer.error.code), String(answer.error.message));
    return answer;
  }
}
