/** Under a CSP `sandbox` without `allow-same-origin`, every new iframe is cross-origin, so the panels cannot be built. */
export function isSandboxed(): boolean {
  return window === top && origin === 'null' && location.protocol.startsWith('http');
}
