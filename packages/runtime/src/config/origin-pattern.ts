/** An entry of `allow`, `deny` or a secret's `origins`. */
export interface OriginPattern {
  /** With its colon. Undefined for any. */
  protocol?: string;
  /** As URLs spell it, or `*`. */
  host: string;
  subdomains: boolean;
  /** A number, or `*`. */
  port?: string;
}

const FORM = /^(?:(\*|[a-z][a-z\d+.-]*):\/\/)?(\*\.)?(\*|\[[^\]]+\]|[^\s/\\:?#@*,]+)(?::(\d+|\*))?\/?$/i;
const LAST_PORT = 65_535;

/** Undefined for a pattern that can match nothing, which in a deny list would silently block nothing. */
export function parseOriginPattern(text: string): OriginPattern | undefined {
  const [, scheme = '*', subdomains, name = '', port] = FORM.exec(text.trim()) ?? [];
  const host = name === '*' ? name : URL.parse(`http://${name}`)?.hostname.replace(/\.$/, '');
  if (!host || host.startsWith('.') || Number(port) > LAST_PORT) return undefined;
  return {
    protocol: scheme === '*' ? undefined : `${scheme.toLowerCase()}:`,
    host,
    subdomains: subdomains !== undefined,
    port: port?.replace(/^0+(?=\d)/, ''),
  };
}
