// Loads the Pi extension, has it open the toolbar on a page, and shuts it down as Pi does.
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import extension from '../../dist/pi.js';

const handlers = {};
extension({
  registerCommand: (name, { handler }) => (handlers[name] = handler),
  registerTool() {},
  on: (event, handler) => (handlers[event] = handler),
});
await handlers.annotate(process.argv[2], { cwd: process.cwd(), ui: { notify: console.log } });
while (!existsSync('quit-pi')) await sleep(50);
await handlers.session_shutdown();
