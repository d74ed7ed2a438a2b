import type { Command } from 'commander';
import { formatJson } from '../format/json.ts';
import type { Host, Report } from '../report/host.ts';
import type * as reports from '../report/index.ts';

export type Run = (report: (all: typeof reports, context: reports.Context) => Promise<Report>) => Promise<void>;

/** Reports load only when one runs, so that the other commands do not pay for them. */
export function runner(chat: Command, host: Host): Run {
  return async (report) => {
    const all = await import('../report/index.ts');
    const { text, data } = await report(all, new all.Context(host, chat.opts()));
    host.print({ text, data: JSON.parse(formatJson(data, 0)) });
  };
}
