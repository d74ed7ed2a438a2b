import { storedValue, type Tab } from '@szkrabok/driver';
import type { Area } from '../page/storage.ts';
import script from '../page/storage.ts?script';
import { type Entry, showing, type Store } from './store.ts';

/** localStorage or sessionStorage. It is changed from inside the page, which is where the saving of logins listens. */
export class WebStorage implements Store {
  constructor(
    private readonly tab: Tab,
    readonly kind: Area,
  ) {}

  private async run<Value>(name: string, ...args: unknown[]): Promise<Value> {
    return (await this.tab.shared.world()).run<Value>(script, name, this.kind, ...args);
  }

  async list(): Promise<Entry[]> {
    const { showLogins } = this.tab.call.settings.policy;
    return (await this.run<[string, string][]>('items')).map(([name, value]) => ({
      name,
      ...showing(value, showLogins ? value : storedValue(name, value)),
      remarks: [],
    }));
  }

  set(name: string, value: string): Promise<void> {
    return this.run('setItem', name, value);
  }

  clear(name?: string): Promise<void> {
    return this.run('removeItems', name);
  }
}
