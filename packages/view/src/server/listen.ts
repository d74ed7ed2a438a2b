import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { reasonOf, SzkrabokError } from '@szkrabok/driver';
import { WebSocketServer } from 'ws';
import type { LiveView } from '../profile/live-view.ts';
import type { ViewerLine } from '../profile/viewer.ts';
import { type Access, admit, type Admitted } from './access.ts';
import { accessTo, forwardRequest, forwardSocket } from './other-profiles.ts';
import { sendDownload, sendPage, sendText, takeUpload } from './responses.ts';
import { serveViewer, tellClosed } from './sockets.ts';

const MAX_MESSAGE_BYTES = 4_000_000;

export interface Listening {
  access: Access;
  close(): void;
}

const otherProfile = ({ query }: Admitted, { profile }: LiveView): string | undefined =>
  [query.get('profile') ?? profile].find((name) => name !== profile);

async function respond(
  view: LiveView,
  access: Access,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const asked = admit(request, access);
  if (typeof asked === 'string') return sendText(response, 403, asked);
  if (asked.route === '') return sendPage(response, { key: access.key, profile: view.profile });
  const other = otherProfile(asked, view);
  if (other) {
    const theirs = await accessTo(other);
    return theirs
      ? forwardRequest(request, response, asked, theirs)
      : sendText(response, 404, 'That profile is closed.');
  }
  const name = asked.query.get('name') ?? '';
  if (asked.route === '/download') return sendDownload(response, view.files, name);
  if (asked.route === '/upload') return takeUpload(request, response, view.files, name);
  sendText(response, 404, 'The view has no such address.');
}

/** Serves the view on loopback. With port 0 the system chooses one. */
export async function listen(view: LiveView, wanted: Access, open?: ViewerLine['open']): Promise<Listening> {
  const webSockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: MAX_MESSAGE_BYTES });
  const upgraded = new Set<Duplex>();
  async function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const asked = admit(request, wanted);
    if (typeof asked === 'string' || asked.route !== '/socket')
      return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    upgraded.add(socket.once('close', () => upgraded.delete(socket)));
    const other = otherProfile(asked, view);
    const theirs = other && (await accessTo(other));
    if (theirs) return forwardSocket(request, socket, asked, theirs);
    webSockets.handleUpgrade(request, socket, head, (accepted) =>
      other
        ? void tellClosed(accepted, other).catch(() => accepted.terminate())
        : serveViewer(accepted, view, open, asked.query.get('viewer') ?? randomUUID()),
    );
  }

  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    respond(view, wanted, request, response).catch((error: unknown) =>
      response.headersSent ? response.destroy() : sendText(response, 500, reasonOf(error)),
    );
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    upgrade(request, socket, head).catch(() => socket.destroy());
  });
  await once(server.listen(wanted.port, '127.0.0.1').unref(), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const why = cause.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${cause.code})`;
    throw new SzkrabokError('failed', `Port ${wanted.port} ${why}. Give another, or leave --port out.`, { cause });
  });
  return {
    access: { ...wanted, port: (server.address() as AddressInfo).port },
    close() {
      server.close().closeAllConnections();
      for (const socket of upgraded) socket.destroy();
    },
  };
}
