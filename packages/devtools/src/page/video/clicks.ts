/** Tells where each press of a pointer lands in this document. It runs in an isolated world, and changes nothing. */
export function report(binding: string): void {
  const world = globalThis as unknown as Record<string, ((point: string) => void) | undefined>;
  // An earlier recording may have left its listener.
  if (`${binding} is heard` in world) return;
  world[`${binding} is heard`] = undefined;
  const tell = ({ isTrusted, clientX, clientY }: PointerEvent): void => {
    const { offsetLeft = 0, offsetTop = 0 } = (window === top && visualViewport) || {};
    if (isTrusted) world[binding]?.(JSON.stringify({ x: clientX - offsetLeft, y: clientY - offsetTop }));
  };
  addEventListener('pointerdown', tell, { capture: true, passive: true });
}
