const POLL_MS = 25;

function exists([first = '', ...rest]: string[]): boolean {
  // An element's id is also readable as a property of window, but not as an own property.
  if (!Object.hasOwn(window, first)) return false;
  return [first, ...rest].reduce<unknown>((value, key) => Reflect.get(Object(value), key), window) != null;
}

/** Whether `window.a.b` appears in time: a script may define it once something else has loaded. */
export async function appears(path: string[], timeoutMs: number): Promise<boolean> {
  const deadline = performance.now() + timeoutMs;
  while (!exists(path) && performance.now() < deadline) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  return exists(path);
}
