import { SzkrabokError, variableName } from '@szkrabok/runtime/admin';
import { matchesOrigin } from '../guards/origins.ts';
import type { Call } from './call.ts';

export const SECRET_NAME = /\{\{(\w+)\}\}/g;

export const secretNamed = (call: Call, name: string): Call['settings']['secrets'][string] | undefined =>
  Object.hasOwn(call.settings.secrets, name) ? call.settings.secrets[name] : undefined;

/**
 * The text with each `{{NAME}}` from [secrets] replaced by its value, for typing into a document of `origin`.
 * Other names stay as they are, since templates are text too; but in a password they can only be a mistake.
 */
export function withSecrets(call: Call, text: string, origin: string, password: boolean): string {
  return text.replace(SECRET_NAME, (written, name: string) => {
    const secret = secretNamed(call, name);
    if (!secret && !(password && written === text)) return written;
    if (!secret) {
      const names = Object.keys(call.settings.secrets).join(', ');
      throw new SzkrabokError(
        'bad_config',
        `[secrets] has no ${name}. ${names ? `It has: ${names}.` : `Add ${name} = "SOME_ENVIRONMENT_VARIABLE" under [secrets].`}`,
      );
    }
    const url = URL.parse(origin);
    if (secret.origins && !secret.origins.some((pattern) => url && matchesOrigin(pattern, url))) {
      throw new SzkrabokError(
        'denied',
        `${written} may be typed only on ${secret.origins.join(', ')}, and this field is on ${origin}.`,
      );
    }
    const value = call.env[variableName(secret.env)];
    if (!value)
      throw new SzkrabokError(
        'bad_config',
        `${written} comes from the environment variable ${secret.env}, which is not set. Set it where szkrabok starts.`,
      );
    return value;
  });
}
