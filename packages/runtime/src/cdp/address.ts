import { unescape } from 'node:querystring';
import { stripVTControlCharacters } from 'node:util';

/** A URL without the parts that may hold a credential: providers put them in the user part, the path and the query. */
export function printable(address: string): string {
  if (!URL.canParse(address)) return address.replace(/[^/]*@/, '');
  const { protocol, host } = new URL(address);
  return host ? `${protocol}//${host}` : address.replace(/.*@/, '');
}

/** Why a connection to `address` failed, in one line that quotes none of its credentials. */
export function reasonOf(error: unknown, address: string): string {
  const { message, cause } = error as Error;
  const text = stripVTControlCharacters(cause instanceof Error ? cause.message || message : message);
  const { username, password, searchParams } = new URL(address);
  const secrets = [username, password, unescape(password), ...searchParams.values()].filter(
    (secret) => secret.length > 3,
  );
  const line = (text.split('\n')[0] ?? '').replace(/^browserType\.\w+: /, '').replace(/\b[a-z+]+:\/\/\S+/g, printable);
  return secrets.reduce((masked, secret) => masked.replaceAll(secret, '***'), line).replace(/\.$/, '');
}
