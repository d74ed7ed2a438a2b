import { randomUUID } from 'node:crypto';
import { secretEvent } from '../page/shared-names.ts';
import engineSource from '../page/dom/selector-engine.ts?script';

/** The name of this process's isolated worlds, and of the events that pass elements to Playwright. No page can guess it. */
export const CHANNEL = `szkrabok-${randomUUID()}`;

/** The script that watches typing cancels this event at a field, to have the walker treat that as a password field. */
export const SECRET_EVENT = secretEvent(CHANNEL);

/** The live view sends this event at a field that it has filled in by script for the person, so that a recording has it. */
export const SCRIPTED_INPUT_EVENT = `${CHANNEL}-scripted`;

export const ENGINE = `szkrabok-${CHANNEL.slice(-6)}`;

let registered: Promise<void> | undefined;

/** Has to come before the browser is opened: pages that Playwright has already used never get a new engine. */
export function registerEngine(): Promise<void> {
  return (registered ??= import('playwright-core').then(({ selectors }) =>
    selectors.register(ENGINE, `${engineSource}.createEngine(${JSON.stringify(CHANNEL)})`, { contentScript: true }),
  ));
}
