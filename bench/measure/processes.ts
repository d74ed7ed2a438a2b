import { readdirSync, readFileSync } from 'node:fs';

/** /proc counts CPU time in hundredths of a second, whatever the kernel's own tick. */
const MS_PER_TICK = 10;

const total = (pids: number[], read: (pid: number) => number): number => pids.reduce((sum, pid) => sum + read(pid), 0);

/** The fields of /proc/PID/stat after the program's name, which may hold spaces. None for a process that has ended. */
function statOf(pid: number): number[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    return stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
  } catch {
    // Chromium's helpers come and go between the listing and the reading.
    return [];
  }
}

/** These processes and all that they started, which takes in the browser. */
export function withDescendants(pids: number[]): number[] {
  const running = readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .map((pid) => ({ pid, parent: statOf(pid)[1] }));
  const family = new Set(pids);
  for (const member of family) for (const { pid, parent } of running) if (parent === member) family.add(pid);
  return [...family];
}

export function residentMb(pids: number[]): number {
  return total(pids, (pid) => Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024);
}

/** User and system time so far, of all threads and of children that have ended. */
export function cpuMs(pids: number[]): number {
  return total(
    pids,
    (pid) =>
      statOf(pid)
        .slice(11, 15)
        .reduce((sum, ticks) => sum + ticks, 0) * MS_PER_TICK,
  );
}
