import { readFileSync } from 'node:fs';

/** /proc counts CPU time in hundredths of a second, whatever the kernel's own tick. */
const MS_PER_TICK = 10;

const total = (pids: number[], read: (pid: number) => number): number => pids.reduce((sum, pid) => sum + read(pid), 0);

export function residentMb(pids: number[]): number {
  return total(pids, (pid) => Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024);
}

/** User and system time so far, of all threads. */
export function cpuMs(pids: number[]): number {
  return total(pids, (pid) => {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    // The program's name, in brackets, may hold spaces.
    const [user, system] = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .slice(11, 13);
    return (Number(user) + Number(system)) * MS_PER_TICK;
  });
}
