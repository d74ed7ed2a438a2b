/** Why this document cannot declare tools, if it cannot. */
export function obstacle(): 'insecure' | 'off' | undefined {
  if ('modelContext' in document || 'modelContext' in navigator) return undefined;
  return isSecureContext ? 'off' : 'insecure';
}
