import type { Driver } from '@szkrabok/driver';
import { LiveView } from '../profile/live-view.ts';
import type { ViewerLine } from '../profile/viewer.ts';
import { type Access, addressOf, newAccess } from './access.ts';
import { listen } from './listen.ts';

/** By the activity log, which a driver shares with those that are restricted from it. */
const known = new WeakMap<object, Map<string, ViewServers>>();

export function serversOf(driver: Driver, profile: string): ViewServers {
  const ofDriver = known.get(driver.activity) ?? new Map<string, ViewServers>();
  const servers = ofDriver.get(profile) ?? new ViewServers(new LiveView(driver, profile));
  known.set(driver.activity, ofDriver.set(profile, servers));
  return servers;
}

/** The addresses of one profile's view: one for each `szkrabok view`, and one that lasts as long as the keeper. */
export class ViewServers {
  readonly view: LiveView;
  readonly #ofCommands = new Set<Access>();
  #standing: Promise<Access> | undefined;
  #isTold = false;

  constructor(view: LiveView) {
    this.view = view;
  }

  /** Whether a person can be expected to have an address. */
  get isKnown(): boolean {
    return this.#isTold || this.#ofCommands.size > 0;
  }

  async #guard(): Promise<void> {
    const { browser } = this.view;
    if (browser) await this.view.guard(browser);
  }

  async standing(): Promise<Access> {
    await this.#guard();
    return (this.#standing ??= listen(this.view, newAccess()).then(({ access }) => access));
  }

  /** The address for a reply. That of a command comes first, since the person has it open, or a tunnel to it. */
  async tellAddress(): Promise<string> {
    await this.#guard();
    const ofCommand = [...this.#ofCommands].at(-1);
    this.#isTold ||= !ofCommand;
    return addressOf(ofCommand ?? (await this.standing()));
  }

  /** Serves for a command until `signal` aborts. With the access that an earlier keeper gave, open pages connect again. */
  async serve(
    wanted: Partial<Access>,
    open: ViewerLine['open'],
    signal: AbortSignal,
  ): Promise<{ access: Access; address: string }> {
    await this.#guard();
    const { access, close } = await listen(this.view, { ...newAccess(), ...wanted }, open);
    const end = (): void => (this.#ofCommands.delete(access), close());
    this.#ofCommands.add(access);
    if (signal.aborted) end();
    signal.addEventListener('abort', end);
    return { access, address: addressOf(access) };
  }
}
