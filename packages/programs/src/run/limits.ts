/** MCP hosts give up at about 60 s. A program or a job begins nothing new after the first time, and its call is answered by the second. */
export const HOST_LIMITS = { pause: 40_000, reply: 52_000 };

export const KEPT_PAUSED_MS = 10 * 60_000;
