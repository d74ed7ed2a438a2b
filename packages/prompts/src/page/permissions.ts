/** A call that needs a permission waits until the driver has set it. The native call then runs, and succeeds or fails by it. */
import { ask, hasGesture, isOn, prototypeOf } from './ask.ts';
import { type Native, wrap } from './wrap.ts';

type Needs = (args: unknown[]) => string[];

const media: Needs = ([wanted]) => {
  const { video, audio } = (wanted ?? {}) as MediaStreamConstraints;
  return [...(video ? ['camera'] : []), ...(audio ? ['microphone'] : [])];
};
const always = (name: string) => (): string[] => [name];
const afterGesture = (name: string) => (): string[] => (hasGesture() ? [name] : []);
const location: Needs = ([callback]) => (typeof callback === 'function' ? ['geolocation'] : []);

function whenAnswered(names: string[], args: unknown[], native: Native): Promise<unknown> {
  const sysex = names.includes('midi') && Boolean((args[0] as MIDIOptions | undefined)?.sysex);
  return ask({ kind: 'permission', names, sysex }).then(() => native());
}

function guard(owner: object | undefined, name: string, needs: Needs, returnsPromise = true): void {
  wrap(owner, name, (native, args, receiver) => {
    // The browser's own call throws for a receiver of the wrong kind.
    const fits =
      typeof owner === 'function' || owner === window || Object.prototype.isPrototypeOf.call(owner, receiver as object);
    const names = isOn() && fits ? needs(args) : [];
    if (names.length === 0) return native();
    const result = whenAnswered(names, args, native);
    return returnsPromise ? result : undefined;
  });
}

/** A watch's id is needed at once, before the browser may be asked for one. */
function guardWatches(owner: object | undefined): void {
  const watches = new Map<unknown, unknown>();
  let lastId = 1_000;
  wrap(owner, 'watchPosition', (native, args, receiver) => {
    if (!isOn() || receiver !== navigator.geolocation || location(args).length === 0) return native();
    const id = ++lastId;
    watches.set(id, undefined);
    void whenAnswered(location(args), args, () => watches.has(id) && watches.set(id, native()));
    return id;
  });
  wrap(owner, 'clearWatch', (native, [id]) => {
    const real = watches.get(id);
    watches.delete(id);
    return real === undefined ? native() : native(real);
  });
}

export function wrapPermissions(): void {
  const globals = globalThis as unknown as Record<string, object | undefined>;
  guard(prototypeOf('Geolocation'), 'getCurrentPosition', location, false);
  guardWatches(prototypeOf('Geolocation'));
  guard(globals.Notification, 'requestPermission', always('notifications'));
  guard(prototypeOf('PushManager'), 'subscribe', always('notifications'));
  guard(prototypeOf('MediaDevices'), 'getUserMedia', media);
  guard(Navigator.prototype, 'getUserMedia', media, false);
  guard(Navigator.prototype, 'webkitGetUserMedia', media, false);
  guard(Navigator.prototype, 'requestMIDIAccess', always('midi'));
  guard(globals.IdleDetector, 'requestPermission', afterGesture('idle-detection'));
  guard(window, 'queryLocalFonts', afterGesture('local-fonts'));
  guard(window, 'getScreenDetails', afterGesture('window-management'));
}
