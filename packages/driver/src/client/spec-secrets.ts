/** Takes passwords out of recorded steps, where they may stand in any address, name or pattern. */
import type { Masker, Secret } from '../guards/masker.ts';
import type { Trail } from './trail.ts';

const LITERAL = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|(?<=[(,:] ?)\/(?:[^/\\]|\\.)+\//g;

/** The code with each secret in a string read from the environment, and each one in a pattern left open. */
export function withoutSecrets(code: string, trail: Trail, masker: Masker): string {
  const expression = ({ value, declared }: Secret, found: string): string => {
    const read = declared ? trail.variable(declared.env) : trail.password(value);
    return found.replaceAll('\\', '') === value.replaceAll('\\', '') ? read : `encodeURIComponent(${read})`;
  };
  return code.replace(LITERAL, (written) => {
    const [mark, inside] = [written.charAt(0), written.slice(1, -1)];
    const rewritten = masker.rewrite(inside, (secret, found) =>
      mark === '/' ? '.+' : `${mark} + ${expression(secret, found)} + ${mark}`,
    );
    return rewritten === inside ? written : `${mark}${rewritten}${mark}`.replace(/^(''|"") \+ | \+ (''|"")$/g, '');
  });
}
