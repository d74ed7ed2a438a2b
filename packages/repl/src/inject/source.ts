import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { decodeText, SzkrabokError, type Call } from '@szkrabok/driver';
import type { Project } from '../project/project.ts';
import { describeScript, fileOf, locationOf, type Script } from '../project/script.ts';

const MAX_MEGABYTES = 32;
const MAX_REDIRECTS = 10;
const FETCH_TIMEOUT_MS = 20_000;

/** The script's text. Node loads it, so the caller's policy applies, and the page's CSP and CORS do not. */
export async function readSource(script: Script, project: Project, call: Call): Promise<string> {
  const [file, where] = [fileOf(script.url), locationOf(script.url)];
  const source = await (file === undefined
    ? download(script.url, call)
    : readFile(call.readable(file), script, project));
  if (/^\s*<(!doctype|html|head|body)\b/i.test(source))
    throw new SzkrabokError('failed', `${where} is an HTML page, not a script. Check the path and [scripts] baseUrl.`);
  if (source.trim() === '') throw new SzkrabokError('failed', `${where} is empty. Save or build it first.`);
  return source;
}

async function readFile(file: string, script: Script, { registry }: Project): Promise<string> {
  try {
    if (!(await stat(file)).isFile()) throw new SzkrabokError('usage', `${file} is not a file. Name one script.`);
    return await collect(createReadStream(file), file);
  } catch (error) {
    if (error instanceof SzkrabokError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'ENOENT' && code !== 'ENOTDIR')
      throw new SzkrabokError('failed', `Cannot read ${file}: ${message}`, { cause: error });
    const known = registry.map((each) => `\n  ${describeScript(each)}`);
    const advice =
      known.length > 0 ? `Registered scripts:${known.join('')}` : 'Give a file, a URL or a name from [scripts].';
    throw new SzkrabokError(
      'not_found',
      registry.some(({ name, url }) => name === script.name && url.href === script.url.href)
        ? `The script "${script.name}" should be at ${file}, which does not exist. Build it, or correct its path.`
        : `No script is registered as "${script.name}" and there is no file ${file}. ${advice}`,
    );
  }
}

async function download(start: URL, call: Call): Promise<string> {
  const timeout = AbortSignal.timeout(FETCH_TIMEOUT_MS);
  const signal = AbortSignal.any([call.signal, timeout]);
  let url = start;
  try {
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      call.checkUrl(url.href);
      // Each hop has to pass the policy before it is requested.
      const response = await fetch(url, { redirect: 'manual', signal });
      const charset = /charset="?([\w-]+)/i.exec(response.headers.get('content-type') ?? '')?.[1];
      if (response.ok) return await collect(response.body ?? [], locationOf(url), charset);
      await response.body?.cancel();
      const location = response.status < 400 ? response.headers.get('location') : null;
      if (location === null) {
        const status = `${response.status} ${response.statusText}`.trim();
        const code = response.status === 404 ? 'not_found' : 'failed';
        throw new SzkrabokError(code, `${locationOf(url)} answered ${status}. Check the address and its server.`);
      }
      url = new URL(location, url);
      if (!/^https?:$/.test(url.protocol))
        throw new SzkrabokError('denied', `${start.href} redirects to a ${url.protocol} URL, which is not followed.`);
    }
    throw new SzkrabokError('failed', `${start.href} redirects more than ${MAX_REDIRECTS} times. Give its final URL.`);
  } catch (error) {
    if (error instanceof SzkrabokError || call.signal.aborted) throw error;
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    const reason = timeout.aborted
      ? `no answer in ${FETCH_TIMEOUT_MS / 1000} s`
      : (cause?.code ?? cause?.message ?? message);
    throw new SzkrabokError('failed', `Cannot fetch ${locationOf(url)}: ${reason}. Is its server running?`, {
      cause: error,
    });
  }
}

async function collect(chunks: AsyncIterable<Uint8Array> | [], where: string, charset?: string): Promise<string> {
  const kept: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_MEGABYTES * 2 ** 20)
      throw new SzkrabokError('usage', `${where} is over the limit of ${MAX_MEGABYTES} MB. Split or minify it.`);
    kept.push(chunk);
  }
  return decodeText(Buffer.concat(kept), where, 'failed', charset);
}
