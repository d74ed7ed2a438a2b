/** Runs inside the interpreter, before the program. All that it can reach from there is `send`. */
import { type Answer, type Fault, type FromProgram, lineIn, type Start } from './messages.ts';

type Send = (message: string) => string | undefined;
type Anything = Record<string, unknown>;

/** What JSON would lose or refuse. */
function printable(_key: string, value: unknown): unknown {
  if (value instanceof Set) return [...value];
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Error) return value.message;
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  if (typeof value === 'function' || typeof value === 'bigint' || value instanceof RegExp) return String(value);
  return value;
}

const has = (value: unknown, key: string): value is Anything =>
  typeof value === 'object' && value !== null && Object.hasOwn(value, key);
/** JSON would drop an `undefined`, and with it a field or the row that a click is limited to. */
const asArgument = (key: string, value: unknown): unknown =>
  has(value, '$row') ? { $row: value.$row } : (printable(key, value) ?? null);
const asPrinted = (value: unknown): unknown => (has(value, '$text') ? value.$text : value);

const spelling = (name: string): string => name.toLowerCase().replace(/[\s_:*-]/g, '');

/** The prototype of rows. A column that does not exist is an error, since `undefined` would pass for an empty cell. */
const ROW = new Proxy(
  {},
  {
    get(plain, key, row: Anything): unknown {
      if (typeof key === 'symbol' || key in plain || key === 'then' || key === 'toJSON')
        return Reflect.get(plain, key, row);
      const columns = Object.keys(row);
      const column = columns.find((each) => spelling(each) === spelling(key));
      if (column !== undefined) return row[column];
      if (key === 'text') return Object.values(row).filter(Boolean).join(' ');
      if (key === 'url' || key === 'title') return row[`$${key}`];
      throw new TypeError(`These rows have no column ${JSON.stringify(key)}. They have: ${columns.join(' | ')}`);
    },
  },
);

function hide(value: object, hidden: object): void {
  for (const [key, each] of Object.entries(hidden)) Object.defineProperty(value, key, { value: each });
  if ('$row' in hidden) Object.setPrototypeOf(value, ROW);
}

function valueOf({ value, hidden, fault }: Answer): unknown {
  if (fault) throw Object.assign(new Error(fault.message), { code: fault.code, call: fault.call });
  if (Array.isArray(hidden)) hidden.forEach((each: object, index) => hide((value as object[])[index] as object, each));
  else if (hidden) hide(value as object, hidden);
  return value;
}

function faultOf(thrown: unknown): Fault {
  if (!(thrown instanceof Error))
    return {
      message: thrown === null ? 'out of memory' : typeof thrown === 'string' ? thrown : JSON.stringify(thrown),
    };
  const { name, message, stack, code, call } = thrown as Error & Partial<Fault>;
  return { message: name === 'Error' ? message : `${name}: ${message}`, line: lineIn(stack), code, call };
}

/** Defines the verbs. Gives the function that takes the program's promise. */
export function prepare(send: Send, start: string): (program: Promise<unknown>) => void {
  const { verbs, args } = JSON.parse(start) as Start;
  const tell = (message: FromProgram, replacer = printable): string | undefined =>
    send(JSON.stringify(message, replacer));
  const print = (...values: unknown[]): void =>
    void tell({ printed: values.map((each) => (each === undefined ? 'undefined' : asPrinted(each))) });
  const verbNamed =
    (verb: string, at?: number) =>
    (...args: unknown[]): unknown =>
      valueOf(JSON.parse(tell({ verb, args, at, line: lineIn(new Error().stack) }, asArgument) ?? '{}'));
  const all = verbs.map((verb) => [verb, Object.assign(verbNamed(verb), { at: (at: number) => verbNamed(verb, at) })]);
  Object.assign(globalThis, Object.fromEntries(all), {
    args,
    print,
    console: { log: print, info: print, warn: print, error: print, table: print },
  });
  return (program) =>
    void program
      .then((value) => tell({ ending: { value: asPrinted(value) } }))
      .catch((thrown: unknown) => tell({ ending: { fault: faultOf(thrown) } }));
}
