import { SzkrabokError } from '@szkrabok/runtime/admin';
import { ignoreBecause } from '../base/errors.ts';
import type { Tab } from '../client/tab.ts';
import { withoutQuery } from '../traffic/writes.ts';

/** Whether the tab shows a login page. */
export async function showsLogin({ shared }: Tab): Promise<boolean> {
  if (shared.dialog || shared.traffic.navigation) return false;
  const asking = shared.world().then((world) => world.call('isLoginPage'));
  return (await asking.catch(ignoreBecause('a page that does not answer asks for nothing'))) ?? false;
}

/** For what reads data, which would otherwise give a login page's links. */
export async function refuseIfLoggedOut(tab: Tab): Promise<void> {
  if (await showsLogin(tab))
    throw new SzkrabokError('logged_out', `${withoutQuery(tab.page.url())} is a login page. Log in, and try again.`);
}
