import type { SharedTab } from '@szkrabok/driver';
import type { TabLog } from './tab-log.ts';

const logs = new WeakMap<SharedTab, TabLog>();

export function keepLog(tab: SharedTab, log: TabLog): TabLog {
  logs.set(tab, log);
  return log;
}

/** This package's extension gives every tab its log. */
export const logOf = (tab: SharedTab): TabLog => logs.get(tab) as TabLog;
