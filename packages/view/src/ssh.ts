import { userInfo } from 'node:os';

/** When running over SSH, returns the tunnel command that makes the view reachable from the person's machine. */
export function sshAdvice({ SSH_CONNECTION, USER }: NodeJS.ProcessEnv, address: string): string | undefined {
  const [, , host, sshPort] = SSH_CONNECTION?.trim().split(/\s+/) ?? [];
  if (!host) return undefined;
  const { port } = new URL(address);
  const options = `-N -L ${port}:127.0.0.1:${port}${sshPort && sshPort !== '22' ? ` -p ${sshPort}` : ''}`;
  return `To reach it from another machine, first run there: ssh ${options} ${USER ?? userInfo().username}@${host}`;
}
