/** Waiting in the page, and counting the timers that the page sets. */

let probes = 0;

/** Timer ids are consecutive across a document's worlds, so a gap counts the page's timers with nothing patched. */
export function timersSet(): number {
  const id = window.setTimeout(() => undefined, 0);
  clearTimeout(id);
  return id - ++probes;
}

/** Not a timer, since none fires in a sandbox that forbids scripts. */
const after = (delay: number): Promise<void> => scheduler.postTask(() => undefined, { delay });

export async function nextFrame(): Promise<void> {
  // A hidden frame or tab draws no frames.
  await Promise.race([new Promise(requestAnimationFrame), after(40)]);
  // After the page's own callbacks for this frame, and the tasks that they queued.
  await after(0);
}
