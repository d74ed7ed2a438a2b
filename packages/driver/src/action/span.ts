/** The net change of several actions. A menu that one action opens and the next closes is not reported. */
import { orWhen } from '../base/errors.ts';
import type { SharedTab } from '../browser/shared-tab.ts';
import type { Call } from '../client/call.ts';
import { changesIn, startWatching, stopWatching } from '../document/watching.ts';
import type { World } from '../document/world.ts';
import type { Result } from '../lines/result.ts';
import { difference } from '../screen/difference.ts';

/** A page in one of these states cannot be read. The call that ran into the state has already reported it. */
const UNREADABLE = ['dialog_open', 'hung', 'loading', 'crashed', 'tab_closed', 'document_gone', 'denied'] as const;
const unlessUnreadable = orWhen(undefined, ...UNREADABLE);

async function readableTab(call: Call): Promise<SharedTab | undefined> {
  const tab = await call.currentTab();
  return tab?.dialog || tab?.traffic.navigation ? undefined : tab;
}

export class Span {
  private readonly name: string;
  private worlds: World[] = [];
  private url = '';
  private told = false;

  constructor(
    private readonly call: Call,
    purpose = 'steps',
  ) {
    this.name = `${purpose} of ${call.client.name}`;
  }

  async begin(): Promise<void> {
    const tab = await readableTab(this.call);
    if (!tab) return;
    this.url = tab.page.url();
    const watching = tab.inTurn(this.call.signal, async () => startWatching(await tab.world(), this.name));
    this.worlds = (await watching.catch(unlessUnreadable)) ?? [];
  }

  /** The changes since `begin`, or the screen if the client is in another document now. */
  async outcome(call = this.call): Promise<Result | undefined> {
    const { worlds } = this;
    const shared = await readableTab(call);
    if (!shared) return undefined;
    const tab = await call.tab();
    const reading = shared.inTurn(call.signal, async () => {
      tab.refuseIfUnusable();
      const isSame = worlds[0]?.tab === shared && !worlds[0].gone;
      const changes = isSame ? await changesIn(worlds, this.name) : undefined;
      this.told = true;
      return difference(tab, { changes, lead: '', moved: shared.page.url() !== this.url });
    });
    return reading.catch(unlessUnreadable);
  }

  end(): void {
    stopWatching(this.worlds, this.name, this.told);
  }
}
