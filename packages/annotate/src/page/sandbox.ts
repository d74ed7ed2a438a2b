/** Under a CSP `sandbox` without `allow-same-origin`, each new frame has an origin of its own, so no panel can be filled. */
export function isSandboxed(): boolean {
  return window === top && origin === 'null' && location.protocol.startsWith('http');
}
