import type { SharedBrowser, Tab } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import type { Question } from '../page/messages.ts';
import { PagePrompt } from '../prompt/page-prompt.ts';
import type { Answering } from '../prompt/prompt.ts';
import { setPermission } from './set-permissions.ts';

export const PERMISSIONS: Record<string, string> = {
  geolocation: 'location (geolocation)',
  notifications: 'notifications',
  camera: 'camera',
  microphone: 'microphone',
  midi: 'MIDI devices',
  'idle-detection': 'idle detection',
  'local-fonts': 'local fonts',
  'window-management': 'window management',
};

/** What clients have refused, as "origin name". The page may ask for these again, unlike what the person has blocked. */
const refusals = new WeakMap<SharedBrowser, Set<string>>();

export const wasRefused = (browser: SharedBrowser, origin: string, name: string): boolean =>
  refusals.get(browser)?.has(`${origin} ${name}`) ?? false;

export function positionIn(text: string): { latitude: number; longitude: number; accuracy: number } {
  const [, first, second] = /^\s*(-?\d+(?:\.\d+)?)\s*[, ]\s*(-?\d+(?:\.\d+)?)\s*$/.exec(text) ?? [];
  const [latitude, longitude] = [Number(first), Number(second)];
  if (Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180) return { latitude, longitude, accuracy: 20 };
  throw new SzkrabokError('usage', 'Give the position as latitude and longitude in degrees, such as "52.23, 21.01".');
}

/** `origin` is the tab's, since the browser gives a frame the permissions of the page around it. */
export class Permission extends PagePrompt<Question & { kind: 'permission' }> {
  private readonly locates = this.question.names.includes('geolocation');
  private readonly wanted = this.question.names.map((name) => PERMISSIONS[name]).join(' and ');
  protected readonly choices = `Answer with interact_dialog${this.locates ? '; text "latitude, longitude" sets the position' : ''}.`;

  type = (): string => 'permission';

  message = (): string => `${this.origin} asks for permission to use ${this.wanted}`;

  private async set({ browser, shared }: Tab, setting: 'granted' | 'denied'): Promise<void> {
    const { names, sysex } = this.question;
    const refused = refusals.get(browser) ?? new Set();
    refusals.set(browser, refused);
    for (const name of names) {
      const permission = { name, ...(sysex && { sysex }) };
      await setPermission(shared, { permission, setting, origin: this.origin });
      refused[setting === 'denied' ? 'add' : 'delete'](`${this.origin} ${name}`);
    }
  }

  prepare(tab: Tab, accept: boolean, text: string | undefined): Answering {
    const position = accept && this.locates && text ? positionIn(text) : undefined;
    return async (did) => {
      if (position) await (await tab.cdp()).send('Emulation.setGeolocationOverride', position);
      if (position && this.relay.cdp !== (await tab.cdp()))
        await this.relay.cdp.send('Emulation.setGeolocationOverride', position);
      await this.set(tab, accept ? 'granted' : 'denied');
      if (accept)
        tab.record({ kind: 'grant', permissions: this.question.names, origin: this.origin, answersPrompt: true });
      if (position) tab.record({ kind: 'locate', position, answersPrompt: true });
      did(`${accept ? 'Allowed' : 'Denied'} ${this.wanted} for ${this.origin}.`);
      await this.send({ kind: 'pass' }, accept);
    };
  }
}
