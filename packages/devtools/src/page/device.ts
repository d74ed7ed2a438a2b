export interface SeenDevice {
  userAgent: string;
  platform: string;
  screenWidth: number;
  pixelRatio: number;
}

export const seenDevice = (): SeenDevice => ({
  userAgent: navigator.userAgent,
  platform: navigator.platform,
  screenWidth: screen.width,
  pixelRatio: devicePixelRatio,
});
