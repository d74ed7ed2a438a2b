/** Any value of the page as JSON can hold it, and as a person would want to read it. Runs in the page's own world. */

const DEEPEST = 40;
const ONE_LINE = 100;

interface Printed {
  value: unknown;
  printed: string;
}

const atom = (printed: string): Printed => ({ value: printed, printed });

const cut = (text: string): string => (text.length > 80 ? `${text.slice(0, 79)}…` : text);

function printNode(node: Node): string {
  if (node.nodeType === Node.DOCUMENT_NODE) return `#document ${(node as Document).URL}`;
  const text = cut((node.textContent ?? '').replace(/\s+/g, ' ').trim());
  if (node.nodeType !== Node.ELEMENT_NODE) return `${node.nodeName} ${JSON.stringify(text)}`;
  const { localName, attributes } = node as Element;
  const written = [...attributes].map(({ name, value }) => ` ${name}=${JSON.stringify(cut(value))}`).join('');
  return `<${localName}${written}>${node.hasChildNodes() ? `${text}</${localName}>` : ''}`;
}

/** Short lists take one line. Only the outermost is spread over lines, an item each, which keeps it readable and cheap. */
function enclose(open: string, items: string[], close: string, depth: number): string {
  const line = items.join(', ');
  return depth > 0 || line.length <= ONE_LINE ? `${open}${line}${close}` : `${open}\n ${items.join(',\n ')}\n${close}`;
}

function read(object: object, key: string): unknown {
  try {
    return Reflect.get(object, key);
  } catch (error) {
    return error;
  }
}

function printObject(object: object, path: object[]): Printed {
  const kind = Object.prototype.toString.call(object).slice(8, -1);
  const inner = (value: unknown): Printed => printValue(value, [...path, object]);
  const depth = path.length;
  if (object === window || kind === 'Window') return atom('Window');
  if (object instanceof Node || /^(HTML|SVG).*Element$/.test(kind)) return atom(printNode(object as Node));
  if (object instanceof Error) return atom(depth === 0 ? (object.stack ?? String(object)) : String(object));
  if (kind === 'RegExp' || kind === 'Promise') return atom(kind === 'RegExp' ? String(object) : 'Promise');
  if (object instanceof Map) {
    const entries = [...(object as Map<unknown, unknown>)].map(([key, value]) => [inner(key), inner(value)] as const);
    const items = entries.map(([key, value]) => `${key.printed} => ${value.printed}`);
    return {
      value: entries.map(([key, value]) => [key.value, value.value]),
      printed: enclose(`Map(${object.size}) {`, items, '}', depth),
    };
  }
  const listLike = Symbol.iterator in object && ('length' in object || object instanceof Set);
  if (listLike) {
    const items = Array.from(object as Iterable<unknown>, inner);
    const [open, close] = object instanceof Set ? [`Set(${items.length}) {`, '}'] : ['[', ']'];
    const texts = items.map(({ printed }) => printed);
    return { value: items.map(({ value }) => value), printed: enclose(open, texts, close, depth) };
  }
  const toJSON = read(object, 'toJSON');
  if (typeof toJSON === 'function') return inner(toJSON.call(object));
  const keys: string[] = [];
  // What a platform object holds is behind getters on its prototype.
  if (['Object', 'Storage', 'Module'].includes(kind)) keys.push(...Object.keys(object));
  else for (const key in object) if (typeof read(object, key) !== 'function') keys.push(key);
  const entries = keys.map((key) => [key, inner(read(object, key))] as const);
  const fields = entries.map(([key, { printed }]) => `${JSON.stringify(key)}: ${printed}`);
  return {
    value: Object.fromEntries(entries.map(([key, { value }]) => [key, value])),
    printed: enclose('{', fields, '}', depth),
  };
}

function printValue(value: unknown, path: object[]): Printed {
  if (typeof value === 'string') return { value, printed: path.length > 0 ? JSON.stringify(value) : value };
  if (typeof value === 'bigint') return atom(`${value}n`);
  if (typeof value === 'function') return atom(`[Function ${value.name || '(anonymous)'}]`);
  if (typeof value === 'symbol' || (typeof value === 'number' && !Number.isFinite(value))) return atom(String(value));
  if (typeof value !== 'object' || value === null) return { value: value ?? null, printed: String(value) };
  if (path.includes(value)) return atom('[Circular]');
  if (path.length >= DEEPEST) return atom('[Too deep]');
  try {
    return printObject(value, path);
  } catch (error) {
    // A window of another origin, or a proxy that refuses.
    return atom(`[Unreadable: ${String(error)}]`);
  }
}

export const print = (value: unknown): Printed => printValue(value, []);
