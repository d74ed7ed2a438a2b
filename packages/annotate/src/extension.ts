import { existsSync } from 'node:fs';
import type { Extension } from '@szkrabok/driver';
import { storeFile, watchStore } from './store/file.ts';
import type { Host } from './toolbar/host.ts';

/** Lets this process show the toolbar when any process asks for one. A profile that was never annotated loads nothing. */
export const toolbarHost: Extension = {
  async attach(session) {
    let host: Promise<Host> | undefined;
    const wake = (): void => {
      host ??= import('./toolbar/host.ts').then(({ Host }) => new Host(session));
      void host.then((loaded) => loaded.wake());
    };
    void session.closed.then(watchStore(session.paths.folder, wake));
    if (existsSync(storeFile(session.paths.folder))) wake();
  },
};
