import type { Driver } from '@szkrabok/driver';
import type { Asking, Question } from '@szkrabok/writes';
import { LiveView } from '../profile/live-view.ts';
import type { ViewerLine } from '../profile/viewer.ts';
import { sshAdvice } from '../ssh.ts';
import { type Access, addressOf, newAccess } from './access.ts';
import { ApprovalWindow } from './approval-window.ts';
import { listen } from './listen.ts';

/** Keyed by the activity log, because a driver and its restricted copies share one log. */
const known = new WeakMap<object, Map<string, ViewServers>>();

export function serversOf(driver: Driver, profile: string): ViewServers {
  const ofDriver = known.get(driver.activity) ?? new Map<string, ViewServers>();
  const servers = ofDriver.get(profile) ?? new ViewServers(new LiveView(driver, profile));
  known.set(driver.activity, ofDriver.set(profile, servers));
  return servers;
}

/** The addresses of one profile's view: one for each `szkrabok view`, and one that lasts as long as the keeper. */
export class ViewServers {
  readonly #ofCommands = new Set<Access>();
  #standing: Promise<Access> | undefined;
  #isTold = false;

  readonly #window = new ApprovalWindow(() => this.view.approvals.denyAll());

  constructor(readonly view: LiveView) {}

  /** Shows a write that waits, in the view and in a window of the browser. */
  async askToApprove(question: Question): Promise<Asking> {
    const { browser, call, signal } = question;
    const { view } = this;
    const standing = await this.standing();
    this.#isTold ||= this.#ofCommands.size === 0;
    const current = (): string => addressOf([...this.#ofCommands].at(-1) ?? standing);
    const answer = view.approvals.ask(question, view.nameOf(call.client));
    signal.addEventListener('abort', () => view.approvals.shown.length === 0 && this.#window.close());
    const hasWindow = !browser.headless && !browser.remote && (await this.#window.show(browser, addressOf(standing)));
    return {
      get address() {
        return current();
      },
      get advice() {
        return sshAdvice(call.env, current());
      },
      isSeen: hasWindow || view.isWatched,
      answer,
    };
  }

  /** Whether the person probably knows an address of the view already. */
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

  /** The address to put in a reply. Prefers that of a running `szkrabok view`, which the person has open or tunnelled. */
  async tellAddress(): Promise<string> {
    await this.#guard();
    const ofCommand = [...this.#ofCommands].at(-1);
    this.#isTold ||= !ofCommand;
    return addressOf(ofCommand ?? (await this.standing()));
  }

  /** Serves a `szkrabok view` until `signal` aborts. Reusing an earlier keeper's access lets open pages reconnect. */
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
