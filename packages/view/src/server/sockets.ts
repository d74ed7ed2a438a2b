import type { WebSocket } from 'ws';
import { closedState, type LiveView } from '../profile/live-view.ts';
import { otherOpenProfiles } from '../profile/others.ts';
import { Viewer, type ViewerLine } from '../profile/viewer.ts';
import { fromViewer } from '../wire/from-viewer.ts';
import type { ToViewer } from '../wire/to-viewer.ts';

/** A dead tunnel does not close the socket. Pings detect it, so that a lost viewer's takeover stops blocking agents. */
const PING_MS = 5_000;
const MISSED_PINGS = 3;

export function serveViewer(socket: WebSocket, view: LiveView, open: ViewerLine['open'], id: string): void {
  const viewer = new Viewer(view, { send: (message) => socket.send(message), open }, id);
  let missed = 0;
  const pinging = setInterval(() => (++missed > MISSED_PINGS ? socket.terminate() : socket.ping()), PING_MS).unref();
  socket.on('pong', () => (missed = 0));
  socket.on('error', () => socket.terminate());
  socket.on('close', () => (clearInterval(pinging), viewer.close()));
  socket.on('message', (data) => {
    try {
      void viewer.hear(fromViewer.parse(JSON.parse(String(data))));
    } catch {
      viewer.send({ type: 'problem', text: 'The view sent something that was not understood. Reload it.' });
    }
  });
}

/** For a profile that has no keeper. The page connects again by itself, and so learns when there is one. */
export async function tellClosed(socket: WebSocket, profile: string): Promise<void> {
  socket.on('error', () => socket.terminate());
  const closed = closedState(profile, await otherOpenProfiles(profile));
  const message: ToViewer = { type: 'state', state: { ...closed, canOpen: false, following: true, control: 'agents' } };
  socket.send(JSON.stringify(message));
  socket.close(1000);
}
