const KEPT = 200;
/** A shorter value is masked only where it stands as a word, or other words would lose their middles. */
const ANYWHERE = 8;
/** A shorter value is masked only where it is a whole quoted string or parameter. */
const AS_A_WORD = 4;

/** The parts of a reply that are ours, and stay whatever a password happens to be. */
const OURS = String.raw`\[e\d+\]|cursor "c\d+"|\{\{\w+\}\}|\btab \d+ of \d+|\b(?:button|link|textbox|checkbox|combobox|radio|option|dialog|searchbox|clickable)(?= ")`;

const escape = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** The value as pages, URLs, JSON and markup repeat it. */
function spellings(value: string): string[] {
  const html = value.replaceAll('&', '&amp;');
  return [
    value,
    encodeURIComponent(value.toWellFormed()),
    new URLSearchParams({ v: value }).toString().slice(2),
    JSON.stringify(value).slice(1, -1),
    html.replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    html.replaceAll('"', '&quot;'),
    html.replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;'),
    value.replace(/[\\*_`[\]]/g, '\\$&'),
  ];
}

function patternOf(spelling: string): string {
  const text = escape(spelling);
  if (spelling.length >= ANYWHERE) return text;
  if (spelling.length >= AS_A_WORD) return String.raw`(?<![\p{L}\p{N}]|[\p{N}]\.)${text}(?![\p{L}\p{N}]|\.\p{N})`;
  return String.raw`^${text}$|(?<==|[:=] ?"|^")${text}(?=["&]|$)`;
}

/** Keeps passwords and secrets out of replies, wherever a page repeats them. */
export class Masker {
  private readonly masks = new Map<string, string>();
  private compiled: { pattern: RegExp; masks: Map<string, string> } | undefined;

  add(value: string | undefined, mask = '***'): void {
    if (!value?.trim() || this.masks.get(value) === mask || (mask === '***' && this.masks.has(value))) return;
    this.masks.set(value, mask);
    const [oldest] = [...this.masks].filter(([, each]) => each === '***');
    if (oldest && this.masks.size > KEPT) this.masks.delete(oldest[0]);
    this.compiled = undefined;
  }

  private compile(): { pattern: RegExp; masks: Map<string, string> } {
    const masks = new Map(
      [...this.masks].flatMap(([value, mask]) => spellings(value).map((spelling) => [spelling, mask] as const)),
    );
    const longestFirst = [...masks.keys()].sort((a, b) => b.length - a.length);
    // A secret that only starts like one of our own words must still win over it.
    const [long, short] = [
      longestFirst.filter(({ length }) => length > ANYWHERE + 1),
      longestFirst.filter(({ length }) => length <= ANYWHERE + 1),
    ];
    return {
      masks,
      pattern: new RegExp([...long.map(patternOf), `(${OURS})`, ...short.map(patternOf)].join('|'), 'gu'),
    };
  }

  text(text: string): string {
    if (this.masks.size === 0) return text;
    const { pattern, masks } = (this.compiled ??= this.compile());
    return text.replace(pattern, (found, ours?: string) => ours ?? masks.get(found) ?? '***');
  }

  data<Data>(data: Data): Data {
    if (this.masks.size === 0) return data;
    return JSON.parse(
      JSON.stringify(data, (_, value: unknown) => (typeof value === 'string' ? this.text(value) : value)),
    ) as Data;
  }
}
