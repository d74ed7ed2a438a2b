import type { Protocol } from 'devtools-protocol';
import { openCdp } from '../cdp/client.ts';
import { readBuild } from './build.ts';
import { userAgentOverride } from './user-agent.ts';

export type AgentOverride = Protocol.Emulation.SetUserAgentOverrideRequest;

/** The override that makes one tab look like a device: its user agent and the matching client hints. */
export async function deviceAgent(endpoint: string, userAgent: string): Promise<AgentOverride> {
  const cdp = await openCdp(endpoint);
  try {
    const build = await readBuild(cdp, true);
    const major = build.release.split('.')[0];
    return userAgentOverride({ userAgent: userAgent.replace(/Chrome\/[\d.]+/, `Chrome/${major}.0.0.0`) }, build);
  } finally {
    cdp.close();
  }
}
