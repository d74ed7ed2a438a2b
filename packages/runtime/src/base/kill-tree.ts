import { type ChildProcess, execFile } from 'node:child_process';

/** Ends a child with all that it has started. Except on Windows, it must have been spawned `detached`, to lead a group. */
export function killTree(child: ChildProcess, signal: NodeJS.Signals): void {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  if (process.platform !== 'win32') return void process.kill(-child.pid, signal);
  const taskkill = `${process.env.SYSTEMROOT}\\System32\\taskkill.exe`;
  execFile(taskkill, ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true }, () => child.kill());
}
