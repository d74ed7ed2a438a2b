import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freePort } from '../support/free-port.ts';
import { startDisplay, startOrdinaryBrowser } from './processes.ts';

/** Prepares a browser's folder as if the person had switched on remote debugging at chrome://inspect. */
async function allowDebugging(folder: string) {
  const state = { devtools: { remote_debugging: { 'user-enabled': true } } };
  writeFileSync(join(folder, 'Local State'), JSON.stringify(state));
  writeFileSync(join(folder, 'DevToolsActivePort'), `${await freePort()}\n/devtools/browser`);
}

/** A person's Chrome with debugging allowed, in a window that is where `clickingAllow` expects it. It ends with the test. */
export async function startEverydayChrome(url: string) {
  const { DISPLAY, stop } = await startDisplay();
  onTestFinished(stop);
  const everyday = await startOrdinaryBrowser(
    ['--window-position=0,0', '--window-size=1000,800', url],
    { DISPLAY },
    allowDebugging,
  );
  onTestFinished(() => everyday.stop());
  return { DISPLAY, everyday };
}

/** The person clicks where Allow appears until `work` is done, and never again. How far down that is depends on the fonts. */
export function clickingAllow<Result>(DISPLAY: string, work: Promise<Result>) {
  const clicks = [260, 285, 310, 335, 360].flatMap((y) => ['mousemove', '663', `${y}`, 'click', '1']);
  const clicking = setInterval(() => execFile('xdotool', clicks, { env: { ...process.env, DISPLAY } }), 2000);
  return work.finally(() => clearInterval(clicking));
}
