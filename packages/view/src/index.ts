import type { Driver } from '@szkrabok/driver';
import type { Asking, Question } from '@szkrabok/writes';
import type { ViewServers } from './server/servers.ts';

export { ask } from './operation.ts';
export type { Access } from './server/access.ts';

/** The servers of a profile's live view. Loaded lazily: the CLI and MCP server import this file just to list the operation. */
export const viewOf = async (driver: Driver, profile: string): Promise<ViewServers> =>
  (await import('./server/servers.ts')).serversOf(driver, profile);

export const askToApprove = async (question: Question): Promise<Asking> =>
  (await viewOf(question.call.client.driver, question.browser.profile)).askToApprove(question);

export { welcome } from './welcome.ts';
export { sshAdvice } from './ssh.ts';
