import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { Files } from '../profile/files.ts';
import app from '../ui/main.ts?script';

const MAX_UPLOAD_MB = 500;
const HEADERS = {
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  // Every response except the page is sandboxed, so that it cannot run script in the view's origin.
  'content-security-policy': "sandbox allow-downloads; default-src 'none'",
};
/** Only VS Code's Simple Browser may embed the view in a frame. */
const FRAMERS = 'vscode-webview: vscode-file:';

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { ...HEADERS, 'content-type': 'text/plain; charset=utf-8' }).end(text);
}

export function sendPage(response: ServerResponse, start: { key: string; profile: string }): void {
  const nonce = randomBytes(16).toString('hex');
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors ${FRAMERS}`;
  response.writeHead(200, {
    ...HEADERS,
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policy,
    'cross-origin-opener-policy': 'same-origin',
  });
  // A profile's name cannot contain `<`, so it cannot close the script tag.
  response.end(
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">' +
      `<title>szkrabok</title><link rel="icon" href="data:,"><body><script nonce="${nonce}">${app}.start(${JSON.stringify(start)})</script>`,
  );
}

export async function sendDownload(response: ServerResponse, files: Files, name: string): Promise<void> {
  const path = await files.pathOfDownload(name);
  if (!path) return sendText(response, 404, 'That file is no longer among the downloads.');
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  response.writeHead(200, {
    ...HEADERS,
    'content-type': 'application/octet-stream',
    'content-length': (await stat(path)).size,
    'content-disposition': `attachment; filename*=UTF-8''${encoded}`,
  });
  await pipeline(createReadStream(path), response);
}

export async function takeUpload(
  request: IncomingMessage,
  response: ServerResponse,
  files: Files,
  name: string,
): Promise<void> {
  if (!(Number(request.headers['content-length']) <= MAX_UPLOAD_MB * 1e6))
    return sendText(
      response,
      413,
      `${name} is over ${MAX_UPLOAD_MB} MB. Copy it to the browser's machine another way.`,
    );
  sendText(response, 200, await files.receive(name, request));
}
