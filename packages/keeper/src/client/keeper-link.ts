import type { Bookmark, CallOptions, StateSnapshot } from '@szkrabok/driver';
import { type KeeperConnection, reachKeeper, SzkrabokError, Unanswered } from '@szkrabok/runtime/admin';
import type { CallEvent, CallReply, CallRequest, JoinRequest } from '../protocol.ts';

const CUT_SHORT =
  'The process that holds the browser ended during this call, which may or may not have taken effect. Take a snapshot to see.';

/** One agent's connection to a profile's keeper. If the keeper ends, it reconnects and restores the agent's tab. */
export class KeeperLink {
  /** The profiles that the agent holds through this link. A workflow may name profiles other than the keeper's own. */
  profiles: string[] = [];
  #connection: Promise<KeeperConnection> | undefined;
  #bookmark: Bookmark | undefined;
  #running = 0;

  constructor(
    private readonly profile: string,
    private readonly joinRequest: () => Omit<JoinRequest, 'bookmark'>,
  ) {}

  #connect(): Promise<KeeperConnection> {
    if (this.#connection) return this.#connection;
    const forget = (): void => void (this.#connection === connection && (this.#connection = undefined));
    const connection = reachKeeper(this.profile).then(async (keeper) => {
      void keeper.closed.then(forget);
      await keeper.request('join', { ...this.joinRequest(), bookmark: this.#bookmark } satisfies JoinRequest);
      return keeper;
    });
    connection.catch(forget);
    return (this.#connection = connection);
  }

  async call(request: CallRequest, { signal, onProgress }: CallOptions): Promise<CallReply> {
    const onEvent = ({ progress, output }: CallEvent): unknown =>
      progress === undefined ? process.stderr.write(output ?? '') : onProgress?.(progress);
    const send = async (): Promise<CallReply> => (await this.#connect()).request('call', request, { signal, onEvent });
    this.#running++;
    try {
      const reply = await send().catch((error: unknown) => {
        if (!(error instanceof Unanswered) || error.started) throw error;
        return send();
      });
      [this.profiles, this.#bookmark] = [reply.profiles, reply.bookmark];
      return reply;
    } catch (error) {
      throw error instanceof Unanswered ? new SzkrabokError('tab_closed', CUT_SHORT) : error;
    } finally {
      this.#running--;
    }
  }

  get isIdle(): boolean {
    return this.#running === 0 && this.profiles.length === 0;
  }

  /** Asks a keeper that is running, and starts none. */
  async #ask<Answer>(method: string, params: object, otherwise: Answer): Promise<Answer> {
    const asking = this.#connection?.then((keeper) => keeper.request<Answer>(method, params));
    // A keeper that has gone has no refs and no tabs.
    return (await asking?.catch(() => undefined)) ?? otherwise;
  }

  hasRef(target: string): Promise<boolean> {
    return this.#ask('hasRef', { target }, false);
  }

  state(): Promise<StateSnapshot> {
    return this.#ask('state', {}, { profiles: [] });
  }

  async leave(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    // If connecting failed, the call that needed the connection has already reported it.
    await (await connection?.catch(() => undefined))?.leave();
  }
}
