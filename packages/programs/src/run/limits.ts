import type { Call } from '@szkrabok/driver';

/** MCP hosts give up at about 60 s. A program or a job begins nothing new after the first time, and its call is answered by the second. */
const HOST_LIMITS = { pause: 40_000, reply: 52_000 };

export const KEPT_PAUSED_MS = 10 * 60_000;

/** The time, which leaves out how long the person has taken to approve writes. */
export const timeOf = ({ client }: Call): number => client.approvals.clock.now();

export const pauseOf = ({ options, beganByClock }: Call): number =>
  options.shell ? Infinity : beganByClock + HOST_LIMITS.pause;

/** Resolves with the work, or when the call has to be answered. */
export const inHostsTime = (call: Call, work: Promise<unknown>): Promise<unknown> =>
  call.options.shell
    ? work
    : call.client.approvals.clock.within(call.beganByClock + HOST_LIMITS.reply - timeOf(call), work);
