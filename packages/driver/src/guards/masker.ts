import { isDistinctive } from './classifier.ts';
import { credentialsIn, HIDDEN, maskAddresses } from './credentials.ts';
import { MaskedAddresses } from './masked-addresses.ts';
import { type Around, isInPath, isSent, mayBeChance, nameOver, standsAlone } from './password-places.ts';
import { anySpelling, escapePattern } from './spellings.ts';

const KEPT = 200;
const TOKENS_KEPT = 20;
const LONGEST_TOKEN = 4096;
/** A shorter value is looked for only where it stands as a word, or other words would lose their middles. */
const INSIDE_WORDS = 8;
const CONTEXT = 120;

/** The parts of a reply that are ours, and stay whatever a secret happens to be. */
const OURS = String.raw`\[e\d+\]|cursor "c\d+"|\{\{\w+\}\}|\btab \d+ of \d+|\b(?:button|link|textbox|checkbox|combobox|radio|option|dialog|searchbox|clickable)(?= ")`;
const ACCOUNT_NAME = /user|login|mail|name|account/i;

/** The keys of a reply's data that hold what a program asked of the page. Only known secrets are masked in them. */
const CONTENT = ['value', 'printed', 'rows'];

export interface Secret {
  value: string;
  /** The name in [secrets] and the variable that a spec reads for it, if it is from there. */
  declared?: { name: string; env: string };
  /** The names of the fields and parameters that have carried it. */
  names: Set<string>;
  /** It was typed into an ordinary field, so pages will show it. */
  shown?: boolean;
  /** Its field may have asked for something else, so it is masked only as a simple password is. */
  isDoubtful?: boolean;
  /** It came in an address, or is a TOTP code. Few of those are kept, so that they do not push passwords out. */
  isToken?: boolean;
  /** When it was first met, until a request has been seen to carry it. */
  unsentSince?: number;
}

/** What is known of the text's source. */
export interface Source {
  /** The passwords that the fields of its page hold now. */
  held?: string[];
  /** Files' paths, which stay as they are. */
  paths?: string[];
}

function patternOf(value: string): string {
  if (value.length >= INSIDE_WORDS && !mayBeChance(value)) return anySpelling(value);
  return String.raw`(?<![\p{L}\p{N}](?<!%[\dA-F]{2}|\\n)|\p{N}\.)${anySpelling(value)}(?![\p{L}\p{N}]|\.\p{N})`;
}

function isSecretHere({ value, names, shown, isDoubtful }: Secret, around: Around, { held }: Source): boolean {
  if (!(isDoubtful || mayBeChance(value)) || isSent(around, names)) return true;
  return shown ? !isInPath(around) : held?.includes(value) === true && standsAlone(around);
}

/** Keeps passwords and secrets out of replies, wherever they are repeated and that cannot be chance. */
export class Masker {
  readonly addresses = new MaskedAddresses();
  private readonly secrets = new Map<string, Secret>();
  private compiled: { pattern: RegExp; groups: (Secret | undefined)[] } | undefined;

  add(
    value: string | undefined,
    { names = [], ...facts }: Partial<Omit<Secret, 'names'>> & { names?: string[] } = {},
  ): void {
    if (!value?.trim()) return;
    const known = this.secrets.get(value);
    const secret = known ?? { value, names: new Set<string>(), unsentSince: Date.now() };
    for (const name of names) secret.names.add(name);
    this.secrets.set(value, Object.assign(secret, facts));
    if (known) return;
    const all = [...this.secrets.values()].filter(({ declared, isToken }) => !declared || isToken);
    const tokens = all.filter(({ isToken }) => isToken);
    const oldest = tokens.length > TOKENS_KEPT ? tokens[0] : all.length > KEPT ? all[0] : undefined;
    if (oldest) this.secrets.delete(oldest.value);
    this.compiled = undefined;
  }

  /** Learns the credentials in an address that a tab goes to, so that they are masked outside it too. */
  noteAddress(address: string): void {
    if (!address.startsWith('http')) return;
    for (const { name, value } of credentialsIn(address))
      if (isDistinctive(value) && !this.has(value) && value.length <= LONGEST_TOKEN)
        this.add(value, { names: [name], isToken: true });
  }

  /** For the beginning of a secret that is being typed, once more of it is known. */
  remove(value: string): void {
    if (!this.secrets.get(value)?.declared && this.secrets.delete(value)) this.compiled = undefined;
  }

  has(value: string): boolean {
    return this.secrets.has(value);
  }

  get isEmpty(): boolean {
    return this.secrets.size === 0;
  }

  get values(): string[] {
    return [...this.secrets.keys()];
  }

  /** Learns under which name a password is sent, from the first body that carries it: a script may choose any. */
  noteRequest(body: string, sentAt: number): void {
    const carried = new Set<Secret>();
    this.replace(body, (secret, found, around) => {
      const name = sentAt >= (secret.unsentSince ?? Infinity) ? nameOver(around) : undefined;
      if (name === undefined || ACCOUNT_NAME.test(name)) return found;
      secret.names.add(name);
      carried.add(secret);
      return found;
    });
    for (const secret of carried) secret.unsentSince = undefined;
  }

  private compile(): NonNullable<Masker['compiled']> {
    const longestFirst = [...this.secrets.values()].sort((a, b) => b.value.length - a.value.length);
    // A secret that only starts like one of our own words must still win over it.
    const isLong = ({ value }: Secret): boolean => value.length > INSIDE_WORDS + 1;
    const groups = [...longestFirst.filter(isLong), undefined, ...longestFirst.filter((each) => !isLong(each))];
    const pattern = new RegExp(groups.map((each) => `(${each ? patternOf(each.value) : OURS})`).join('|'), 'gu');
    return { pattern, groups };
  }

  private replace(text: string, by: (secret: Secret, found: string, around: Around) => string): string {
    if (this.secrets.size === 0) return text;
    const { pattern, groups } = (this.compiled ??= this.compile());
    return text.replace(pattern, (found, ...rest: unknown[]) => {
      const secret = groups[rest.findIndex((group) => group !== undefined)];
      const start = rest[groups.length] as number;
      const end = start + found.length;
      const around = { before: text.slice(Math.max(0, start - CONTEXT), start), after: text.slice(end, end + CONTEXT) };
      return secret ? by(secret, found, around) : found;
    });
  }

  /** The text with `by` in place of each secret. `found` is the secret as the text spells it. */
  rewrite(text: string, by: (secret: Secret, found: string) => string, source: Source = {}, under = ''): string {
    return this.replace(text, (secret, found, { before, after }) =>
      isSecretHere(secret, { before: found === text ? under : before, after }, source) ? by(secret, found) : found,
    );
  }

  /** Each secret in the text, as the text spells it. */
  find(text: string, source?: Source): string[] {
    const found = new Set<string>();
    this.rewrite(text, (_, spelling) => (found.add(spelling), ''), source);
    return [...found];
  }

  private known(text: string, source: Source = {}, under = ''): string {
    const mask = (part: string): string =>
      this.rewrite(part, ({ declared }) => (declared ? `{{${declared.name}}}` : HIDDEN), source, under);
    const paths = this.secrets.size > 0 ? source.paths?.filter((path) => text.includes(path)) : undefined;
    if (!paths?.length) return mask(text);
    const parts = text.split(new RegExp(`(${paths.map(escapePattern).join('|')})`));
    return parts.map((part, index) => (index % 2 === 1 ? part : mask(part))).join('');
  }

  /** Masks the known secrets, and the credentials in any address. */
  text(text: string, source?: Source, under?: string): string {
    const mask = (part: string): string => maskAddresses(this.known(part, source, under));
    const masked = mask(text);
    if (masked !== text) this.addresses.note(text, mask);
    return masked;
  }

  data<Data>(data: Data, source?: Source): Data {
    const mask = (value: unknown, how: 'known' | 'text'): unknown => {
      const replacer = (key: string, part: unknown): unknown =>
        typeof part === 'string' ? this[how](part, source, /^\d*$/.test(key) ? '' : `${key}=`) : part;
      return how === 'known' && this.secrets.size === 0 ? value : JSON.parse(JSON.stringify(value, replacer));
    };
    if (typeof data !== 'object' || data === null || Array.isArray(data)) return data && (mask(data, 'text') as Data);
    const entries = Object.entries(data).map(([key, value]) =>
      mask({ [key]: value }, CONTENT.includes(key) ? 'known' : 'text'),
    );
    return Object.assign({}, ...entries) as Data;
  }
}
