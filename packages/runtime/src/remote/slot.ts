import type { Plan } from '../browser/plan.ts';
import type { Wire } from '../cdp/wire.ts';
import { identityFlags } from '../identity/present.ts';

/** A browser that a server has given us for one run. */
export interface Slot {
  wire: Wire;
  /** Returns the browser to the server. Never rejects. */
  release(): Promise<void>;
}

const SLOT_TIMEOUT_MS = 40_000;

/** How long to wait for a free browser. */
export const slotTimeout = ({ preset }: Plan): number => preset.timeout || SLOT_TIMEOUT_MS;

export const remoteFlags = ({ preset, headless }: Plan): string[] => [
  ...identityFlags(preset, headless),
  ...(preset.args ?? []),
];
