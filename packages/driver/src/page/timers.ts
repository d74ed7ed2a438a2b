/** Waiting in the page, and counting the page's own timers apart from ours. */

let ownTimers = 0;

function later(run: () => void, ms: number): number {
  ownTimers++;
  return window.setTimeout(run, ms);
}

/** Timer ids are consecutive across a document's worlds, so a gap counts the page's timers with nothing patched. */
export function timersSet(): number {
  const id = later(() => undefined, 0);
  clearTimeout(id);
  return id - ownTimers;
}

export const nextFrame = (): Promise<void> =>
  new Promise((resolve) => {
    // A hidden frame or tab draws no frames.
    const timer = later(resolve, 40);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      // After the page's own callbacks for this frame, and the tasks that they queued.
      later(resolve, 0);
    });
  });
