import type { Protocol } from 'devtools-protocol';
import { openCdp } from '../cdp/client.ts';
import { readBuild } from './build.ts';
import { userAgentOverride } from './user-agent.ts';

export type AgentOverride = Protocol.Emulation.SetUserAgentOverrideRequest;

/** What one tab of an open browser is told to pass for a device: its user agent, and the client hints that go with that. */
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
