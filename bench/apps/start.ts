import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { originAt, type Application, type Instance } from './application.ts';
import { freePort, Sandbox } from './sandbox.ts';

export interface Started extends Instance, Disposable {
  /** An empty page that gives a browser the login's cookies, which hold for every port of a host. */
  loginUrl: string;
}

/** What to install before these applications can start, in a line for each that cannot. */
export function installAdvice(applications: Application[]): string[] {
  return applications.flatMap(({ name, missing, install }) => {
    const lacking = missing();
    return lacking.length > 0 ? `${name} needs ${lacking.join(', ')}. To install: ${install}` : [];
  });
}

export async function start(application: Application): Promise<Started> {
  const sandbox = new Sandbox(application);
  try {
    const instance = await application.start(sandbox, await freePort());
    const path = `/${randomUUID()}`;
    const login = createServer(({ url }, response) => {
      response.writeHead(200, { 'content-type': 'text/html', 'set-cookie': url === path ? instance.cookies : [] });
      response.end('<title>Logged in</title><p>Logged in');
    });
    await once(login.listen(0, '127.0.0.1'), 'listening');
    return {
      ...instance,
      loginUrl: originAt((login.address() as AddressInfo).port) + path,
      [Symbol.dispose]() {
        login.close().closeAllConnections();
        sandbox[Symbol.dispose]();
      },
    };
  } catch (error) {
    sandbox[Symbol.dispose]();
    throw error;
  }
}
