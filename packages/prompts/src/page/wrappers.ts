/** Runs in the page's own world, in an agent's tabs only. The protocol tells of none of these prompts, and cannot answer them. */
import { connect } from './ask.ts';
import { wrapClipboard } from './clipboard.ts';
import { wrapDevices } from './devices.ts';
import { wrapPermissions } from './permissions.ts';
import { wrapPickers } from './pickers.ts';
import { wrapPrinting } from './printing.ts';
import { hideWrappers, nameScript } from './wrap.ts';

export function install(channel: string, scriptName: string): void {
  if (location.protocol.startsWith('chrome') || !connect(channel)) return;
  nameScript(scriptName);
  wrapPermissions();
  wrapClipboard();
  wrapDevices();
  wrapPickers();
  wrapPrinting();
  hideWrappers(globalThis);
}
