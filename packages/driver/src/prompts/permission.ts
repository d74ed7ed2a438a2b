import { SzkrabokError } from '@szkrabok/runtime/admin';
import { setPermission } from '../browser/permissions.ts';
import type { Session } from '../browser/session.ts';
import type { Tab } from '../client/tab.ts';
import { literal, optionsCode } from '../client/trail.ts';
import type { Question } from '../page/prompts/messages.ts';
import { PagePrompt } from './page-prompt.ts';
import type { Step } from './prompt.ts';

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
const refusals = new WeakMap<Session, Set<string>>();

export const wasRefused = (session: Session, origin: string, name: string): boolean =>
  refusals.get(session)?.has(`${origin} ${name}`) ?? false;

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

  private async set({ session, shared }: Tab, setting: 'granted' | 'denied'): Promise<void> {
    const { names, sysex } = this.question;
    const refused = refusals.get(session) ?? new Set();
    refusals.set(session, refused);
    for (const name of names) {
      const permission = { name, ...(sysex && { sysex }) };
      await setPermission(shared, { permission, setting, origin: this.origin });
      refused[setting === 'denied' ? 'add' : 'delete'](`${this.origin} ${name}`);
    }
  }

  /** A spec has to grant the permission before the step that asks for it. */
  private addToSpec(tab: Tab, position: object | undefined): void {
    const { trail } = tab.client;
    const context = `${trail?.page(tab)}.context()`;
    const names = this.question.names.map(literal).join(', ');
    trail?.addBeforeLast(`await ${context}.grantPermissions([${names}], { origin: ${literal(this.origin)} });`);
    if (position) trail?.addBeforeLast(`await ${context}.setGeolocation(${optionsCode({ ...position })});`);
  }

  prepare(tab: Tab, accept: boolean, text: string | undefined): Step {
    const position = accept && this.locates && text ? positionIn(text) : undefined;
    return async (did) => {
      if (position) await (await tab.cdp()).send('Emulation.setGeolocationOverride', position);
      if (position && this.relay.cdp !== (await tab.cdp()))
        await this.relay.cdp.send('Emulation.setGeolocationOverride', position);
      await this.set(tab, accept ? 'granted' : 'denied');
      if (accept) this.addToSpec(tab, position);
      did(`${accept ? 'Allowed' : 'Denied'} ${this.wanted} for ${this.origin}.`);
      await this.send({ kind: 'pass' }, accept);
    };
  }
}
