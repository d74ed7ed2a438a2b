import {
  type Area,
  type Budgets,
  BUDGETS,
  type Client,
  type Emulated,
  logFailure,
  type Picture,
  type SharedTab,
  slowedBudgets,
  type Tab,
  within,
} from '@szkrabok/driver';
import { emulatedScreenOf } from '@szkrabok/runtime/owner';
import { type Conditions, type Metrics, summaryOf } from './conditions.ts';
import { NETWORKS } from './networks.ts';
import { Overrides } from './overrides.ts';
import { captureEmulated } from './screenshot.ts';

type Key = keyof Conditions;

/** The milliseconds for each request that the ordinary budgets allow for. */
const USUAL_LATENCY = 500;

const emulations = new WeakMap<SharedTab, Emulation>();

/** What one tab emulates, and for whom. Each condition ends when the client that set it leaves. */
export class Emulation implements Emulated {
  conditions: Conditions = {};
  private readonly overrides: Overrides;
  private readonly owners = new Map<Key, Client>();
  private readonly leaveListeners = new Map<Client, () => void>();
  private sending: Promise<unknown> = Promise.resolve();
  private unsent = 0;

  static of({ shared, call, browser }: Tab): Emulation {
    const base = emulatedScreenOf(call.settings.presets[browser.preset] ?? {});
    const emulation = emulations.get(shared) ?? new Emulation(shared, base);
    emulations.set(shared, emulation);
    return emulation;
  }

  private constructor(
    private readonly tab: SharedTab,
    base: Metrics | undefined,
  ) {
    this.overrides = new Overrides(tab, base);
    tab.page.on('close', () => this.drop([...this.owners.keys()]));
  }

  get summary(): string {
    return summaryOf(this.conditions);
  }

  get hasScreen(): boolean {
    return (this.conditions.device ?? this.conditions.size) !== undefined;
  }

  get budgets(): Budgets {
    const { cpu = 1, network } = this.conditions;
    return slowedBudgets(cpu, network ? 1 + NETWORKS[network].latency / USUAL_LATENCY : 1);
  }

  capture(area: Area, onScreen: boolean, picture: Picture): Promise<Buffer> {
    return captureEmulated(this.tab, area, onScreen, picture);
  }

  /** Sets the conditions that are given, and ends those that are given as undefined. With `reset`, all others end too. */
  async change(client: Client, changes: Conditions, reset = false): Promise<void> {
    const before = { conditions: this.conditions, owners: [...this.owners] };
    for (const key of Object.keys(changes) as Key[]) this.owners.set(key, client);
    try {
      await this.tab.answered(this.become({ ...(!reset && this.conditions), ...changes }));
    } catch (error) {
      // A failed change is rolled back, so that half of it does not stay on. A reset is not: it reaches a busy page later.
      if (!reset) {
        for (const [key, owner] of before.owners) this.owners.set(key, owner);
        this.become(before.conditions).catch(logFailure);
      }
      throw error;
    }
  }

  async renew(): Promise<void> {
    // A send that is under way may have begun before Chromium dropped the conditions, so one more may queue behind it.
    if (this.unsent > 1 || this.tab.dialog || this.tab.traffic.navigation) return;
    // A page that is busy takes the commands later.
    await within(BUDGETS.frameAnswer, this.become(this.conditions)).catch(logFailure);
  }

  private drop(keys: Key[]): void {
    const ended = Object.fromEntries(keys.map((key) => [key, undefined]));
    const undone = within(BUDGETS.frameAnswer, this.become({ ...this.conditions, ...ended })).catch(logFailure);
    // A browser that is not ours stays open, and should be left as it was found.
    this.tab.browser.delayClose(undone);
  }

  private become(given: Conditions): Promise<void> {
    const conditions: Conditions = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    this.conditions = conditions;
    for (const key of this.owners.keys()) if (!(key in conditions)) this.owners.delete(key);
    this.tab.emulated = this.owners.size > 0 ? this : undefined;
    this.followOwners();
    this.unsent++;
    const sent = this.sending.then(() => this.overrides.send(conditions)).finally(() => this.unsent--);
    this.sending = Promise.allSettled([sent]);
    return sent;
  }

  private followOwners(): void {
    const clients = new Set(this.owners.values());
    for (const [client, stop] of this.leaveListeners)
      if (!clients.has(client) && this.leaveListeners.delete(client)) stop();
    for (const client of clients) {
      if (this.leaveListeners.has(client)) continue;
      const left = (): void => this.drop([...this.owners].flatMap(([key, owner]) => (owner === client ? [key] : [])));
      this.leaveListeners.set(client, client.onLeave(this.tab.browser.profile, left));
    }
  }
}
