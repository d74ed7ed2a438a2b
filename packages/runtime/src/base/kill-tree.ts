import { type ChildProcess, execFile } from 'node:child_process';

/** Kills a child and its descendants. Except on Windows, the child must be spawned `detached`, to lead a process group. */
export function killTree(child: ChildProcess, signal: NodeJS.Signals): void {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  if (process.platform !== 'win32') return void process.kill(-child.pid, signal);
  const taskkill = `${process.env.SYSTEMROOT}\\System32\\taskkill.exe`;
  execFile(taskkill, ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true }, () => child.kill());
}
