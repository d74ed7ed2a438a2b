import { ChatError } from '../format/error.ts';
import { Browser, endpointAddress } from '../http/browser.ts';
import type { Selection } from '../state/projects.ts';
import { Store } from '../state/store.ts';
import type { Host, Site, Wanted } from './host.ts';

/** What every report works with. */
export class Context {
  readonly store: Store;
  readonly selection: Selection;
  readonly #endpoint: string | undefined;

  constructor(
    readonly host: Host,
    { project, chat, endpoint }: Selection & { endpoint?: string },
  ) {
    this.store = new Store({ dataFolder: host.dataFolder(), cwd: host.cwd, env: host.env });
    this.selection = { project, chat };
    this.#endpoint = endpoint;
  }

  /** --profile beats `wanted.profile`. */
  async browser(client: string, wanted: Wanted = {}): Promise<Browser> {
    const profile = this.host.options().profile ?? wanted.profile;
    if (this.#endpoint === undefined) return new Browser(await this.host.connect({ ...wanted, profile }), client);
    return new Browser(endpointAddress(this.#endpoint, this.host.env.SZKRABOK_TOKEN, profile), client);
  }

  /** The site of that name, else the only one. */
  site(wanted?: string): Site & { name: string } {
    const sites = new Map(Object.entries(this.host.sites()));
    const names = [...sites.keys()].sort();
    if (names.length === 0) {
      const advice = 'Add [chat.sites.NAME] with url, input and reply to szkrabok.config.toml.';
      throw new ChatError('bad_config', `No chat site is configured. ${advice}`);
    }
    if (wanted === undefined && names.length > 1)
      throw new ChatError('usage', `Several sites are configured. Choose with --site: ${names.join(', ')}`);
    const name = wanted ?? names.join();
    const site = sites.get(name);
    if (!site)
      throw new ChatError('bad_config', `There is no [chat.sites.${name}] in the config. It has: ${names.join(', ')}`);
    return { ...site, name };
  }
}
