/** Takes passwords out of recorded steps, where they may stand in any address, name or pattern. */
import { replaceTokens } from '../guards/credentials.ts';
import type { Masker, Secret } from '../guards/masker.ts';
import type { Trail } from './trail.ts';

const LITERAL = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|(?<=[(,:] ?)\/(?:[^/\\]|\\.)+\//g;

/** The code with each secret in a string read from the environment, and each one in a pattern left open. */
export function withoutSecrets(code: string, trail: Trail, masker: Masker): string {
  const expression = ({ value, declared, isToken }: Secret, found: string): string => {
    const read = declared ? trail.variable(declared.env) : trail.password(value, isToken ? 'token' : 'password');
    return found.replaceAll('\\', '') === value.replaceAll('\\', '') ? read : `encodeURIComponent(${read})`;
  };
  return code.replace(LITERAL, (written) => {
    const [mark, inside] = [written.charAt(0), written.slice(1, -1)];
    const leaveOut = (read: () => string): string => (mark === '/' ? '.+' : `${mark} + ${read()} + ${mark}`);
    const known = masker.rewrite(inside, (secret, found) => leaveOut(() => expression(secret, found)));
    const rewritten =
      mark === '/' ? known : replaceTokens(known, (value) => leaveOut(() => trail.password(value, 'token')));
    return rewritten === inside ? written : `${mark}${rewritten}${mark}`.replace(/^(''|"") \+ | \+ (''|"")$/g, '');
  });
}
