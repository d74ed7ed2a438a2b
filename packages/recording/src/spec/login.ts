import { isDeepStrictEqual } from 'node:util';
import { type Effect, type LastingName, LOGIN_ADDRESS, LOGOUT_ADDRESS, type Step, type Value } from '@szkrabok/driver';

interface Typed {
  on?: LastingName;
  value: Value;
}

const isSecret = ({ value }: Typed): boolean => typeof value !== 'string';

const endsLogin = (effect: Effect, { on }: Typed): boolean =>
  effect.kind === 'noPasswordField' ||
  (effect.kind === 'element' && !effect.visible && isDeepStrictEqual(effect.of.parts, on?.parts));

/** Whether a step before the form may need the profile's logins: it logs out, or leads elsewhere than to a login. */
function mayNeedLogins({ gestures, effects, opener }: Step): boolean {
  const queries = gestures.flatMap((gesture) => ('on' in gesture && gesture.on?.parts.at(-1)?.query) || []);
  const words = queries.map((query) => ('text' in query ? query.text : query.by === 'role' ? query.name : '')).join();
  const leadsOn = effects.some(({ kind }) => kind === 'address' || kind === 'addressPattern');
  return opener !== undefined || LOGOUT_ADDRESS.test(words) || (leadsOn && !LOGIN_ADDRESS.test(words));
}

/**
 * Whether the steps begin by logging in: the first things that they type are one name and one password, whose field then goes.
 * A profile that is logged in by now would not be shown that form again.
 */
export function beginsWithLogin(steps: Step[]): boolean {
  const fields = new Map<string, Typed>();
  for (const step of steps) {
    const { action, gestures, effects } = step;
    for (const gesture of gestures)
      if (gesture.kind === 'fill' || gesture.kind === 'type') fields.set(JSON.stringify(gesture.on?.parts), gesture);
    if (fields.size === 0 && mayNeedLogins(step)) return false;
    const typed = [...fields.values()];
    const password = typed.findLast(isSecret);
    if (!password || !effects.some((effect) => endsLogin(effect, password))) continue;
    // Two secrets are an old password and a new one, unless the action was meant as a login.
    return typed.length === 2 && (!typed.every(isSecret) || String(action.kind) === 'login');
  }
  return false;
}
