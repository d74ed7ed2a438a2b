/** Prompts for what only a person has: a passkey, a screen to share, a device. */
import { ask, isOn, keepAsking, prototypeOf } from './ask.ts';
import { type Native, wrap } from './wrap.ts';

const notAllowed = (): DOMException =>
  new DOMException('The operation either timed out or was not allowed.', 'NotAllowedError');
const noDevice = (): Promise<never> => Promise.reject(new DOMException('No device selected.', 'NotFoundError'));

/** A refusal may follow a pass, and then closes the browser's own prompt. */
function passkey(kind: 'passkey-get' | 'passkey-create', native: Native, options: CredentialRequestOptions): unknown {
  const refused = new AbortController();
  const signal = AbortSignal.any([refused.signal, ...(options.signal ? [options.signal] : [])]);
  let end = (): void => undefined;
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    end = keepAsking({ kind }, (answer) => {
      if (answer.kind === 'pass') (native({ ...options, signal }) as Promise<unknown>).then(resolve, reject);
      else refused.abort(notAllowed());
    });
  }).finally(() => end());
}

function guardChooser(owner: string, name: string, kind: 'screen' | 'device', nothing: () => unknown): void {
  const prototype = prototypeOf(owner);
  wrap(prototype, name, (native, _, receiver) =>
    isOn() && Object.prototype.isPrototypeOf.call(prototype, receiver as object)
      ? ask({ kind }).then((answer) => (answer.kind === 'pass' ? native() : nothing()))
      : native(),
  );
}

export function wrapDevices(): void {
  for (const name of ['get', 'create'] as const)
    wrap(prototypeOf('CredentialsContainer'), name, (native, [first], receiver) => {
      const options = first as CredentialRequestOptions | undefined;
      // Conditional mediation only offers passkeys in a field's suggestions.
      const prompts = options?.publicKey && options.mediation !== 'conditional' && !options.signal?.aborted;
      return isOn() && prompts && receiver === navigator.credentials
        ? passkey(`passkey-${name}`, native, options)
        : native();
    });
  guardChooser('MediaDevices', 'getDisplayMedia', 'screen', () =>
    Promise.reject(new DOMException('Permission denied', 'NotAllowedError')),
  );
  guardChooser('USB', 'requestDevice', 'device', noDevice);
  guardChooser('Bluetooth', 'requestDevice', 'device', noDevice);
  guardChooser('Serial', 'requestPort', 'device', noDevice);
  guardChooser('HID', 'requestDevice', 'device', () => []);
}
