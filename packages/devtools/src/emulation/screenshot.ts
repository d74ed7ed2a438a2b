import type { Area, Picture, SharedTab } from '@szkrabok/driver';
import { seenDevice } from './seen-device.ts';

/**
 * A picture of an emulated screen. It is taken on the session that set the screen, because Chromium takes one with that
 * session's own settings, and leaves those behind. `area` is in the page's coordinates.
 */
export async function captureEmulated(
  tab: SharedTab,
  area: Area,
  onScreen: boolean,
  picture: Picture,
): Promise<Buffer> {
  const cdp = await tab.cdp();
  const [{ pixelRatio }, { cssVisualViewport }] = await Promise.all([
    seenDevice(tab),
    cdp.send('Page.getLayoutMetrics'),
  ]);
  const scale = picture.scale === 'css' ? 1 / pixelRatio : cssVisualViewport.scale;
  const { data } = await cdp.send('Page.captureScreenshot', {
    format: picture.type,
    quality: picture.quality,
    clip: { ...area, scale },
    captureBeyondViewport: !onScreen,
  });
  return Buffer.from(data, 'base64');
}
