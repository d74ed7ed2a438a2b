/** Replaces a native function with one that has its name, length, source text and errors. */

export type Native = (...args: unknown[]) => unknown;
/** `native` makes the browser's own call: with the page's arguments, unless it is given others. */
type Replacement = (native: Native, args: unknown[], receiver: unknown) => unknown;

const { apply, defineProperty } = Reflect;
let scriptName = '';
let wrapperSource = '';

export function nameScript(name: string): void {
  scriptName = name;
}

/** The error, without this script's frames in its stack. */
function clean(error: unknown): unknown {
  const stack = (error as Error | undefined)?.stack;
  if (typeof stack === 'string' && stack.includes(scriptName)) {
    const lines = stack.split('\n').filter((line) => !line.includes(scriptName));
    Reflect.set(error as Error, 'stack', lines.join('\n'));
  }
  return error;
}

export function wrap(owner: object | undefined, name: string, replacement: Replacement): void {
  const original = (owner as Record<string, Native | undefined> | undefined)?.[name];
  if (!owner || typeof original !== 'function') return;
  // A method, since like a native function it has no prototype and is no constructor.
  const wrapper = {
    [name](this: unknown, ...args: unknown[]): unknown {
      try {
        const result = replacement((...own) => apply(original, this, own.length > 0 ? own : args), args, this);
        return result instanceof Promise ? result.catch((error: unknown) => Promise.reject(clean(error))) : result;
      } catch (error) {
        throw clean(error);
      }
    },
  }[name] as Native;
  wrapperSource ||= Function.prototype.toString.call(wrapper);
  defineProperty(wrapper, 'length', { value: original.length });
  defineProperty(owner, name, { value: wrapper });
}

/** Makes `toString` show wrappers as native code. They share one source text, so this also covers those of other frames. */
export function hideWrappers(realm: typeof globalThis): void {
  wrap(realm.Function.prototype, 'toString', (native, _, receiver) => {
    const text = native();
    return text === wrapperSource ? `function ${(receiver as Native).name}() { [native code] }` : text;
  });
}
