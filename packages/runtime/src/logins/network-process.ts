import { within } from '../base/within.ts';
import { bestEffort, type Cdp } from '../cdp/client.ts';

const CHECK_MS = 600;

/** The process that keeps Chromium's cookies. If it crashes, Chromium starts another and tells no client. */
export class NetworkProcess {
  /** The pid of the process that is known to have the right cookies. Undefined if the browser lists none. */
  #known: Promise<number | undefined>;
  #checkedAt = Date.now();

  constructor(private readonly cdp: Cdp) {
    this.#known = this.#pid().catch(bestEffort);
  }

  async #pid(): Promise<number | undefined> {
    const { processInfo } = await this.cdp.send('SystemInfo.getProcessInfo');
    return processInfo.find(({ type }) => type === 'network.mojom.NetworkService')?.id;
  }

  get isUnchecked(): boolean {
    return Date.now() - this.#checkedAt >= CHECK_MS;
  }

  async wasReplaced(): Promise<boolean> {
    const known = await this.#known;
    this.#checkedAt = Date.now();
    return known !== undefined && known !== (await this.#pid());
  }

  /** The result of `work`, or undefined if the process ends first: a command that it had begun is never answered. */
  async unlessReplaced<Result>(work: Promise<Result>, pid = this.#known): Promise<Result | undefined> {
    const done = work.then((result) => ({ result }));
    for (;;) {
      const answer = await within(CHECK_MS, done);
      if (answer) return answer.result;
      if ((await pid) !== undefined && (await pid) !== (await this.#pid())) return undefined;
    }
  }

  /** Runs `restore`, and then records the current network process as having the right cookies. */
  async adopt(restore: () => Promise<void>): Promise<void> {
    const pid = await this.#pid();
    // Chromium is still starting the new process. The next check will find it.
    if (pid === undefined) return;
    await this.unlessReplaced(restore(), Promise.resolve(pid));
    this.#known = Promise.resolve(pid);
  }
}
