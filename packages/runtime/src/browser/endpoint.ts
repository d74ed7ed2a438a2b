import type { Cdp } from '../cdp/client.ts';
import { SharedPermissions } from '../cdp/permissions.ts';
import { resumeForStalledClient } from '../cdp/stalled-client.ts';
import { serveWires } from '../cdp/wire-server.ts';
import type { Wire } from '../cdp/wire.ts';
import type { Preset } from '../config/presets.ts';
import type { Build } from '../identity/build.ts';
import { withIdentity } from '../identity/present.ts';

/** Prefixes the secret path of an endpoint whose browser runs on this machine, and so can read local files. */
export const LOCAL_PREFIX = 'local-';

export const isLocalEndpoint = (endpoint: string): boolean =>
  endpoint.startsWith('http://127.0.0.1:') || endpoint.includes(`/devtools/browser/${LOCAL_PREFIX}`);

/** The owner's ways to reach a browser. */
export interface Connections {
  /** For the owner's own commands. */
  cdp: Cdp;
  openWire(): Promise<Wire>;
}

/** Serves a browser's `cdpEndpoint` until the browser ends. It is the only way in for another process. */
export async function serveEndpoint({ cdp, openWire }: Connections, preset: Preset, build?: Build): Promise<string> {
  const permissions = new SharedPermissions(cdp);
  const server = await serveWires(
    async () => permissions.wrap(resumeForStalledClient(withIdentity(await openWire(), preset, build))),
    preset.remote === undefined ? LOCAL_PREFIX : '',
  );
  void cdp.closed.then(server.stopListening);
  return server.endpoint;
}
