import { type SharedBrowser, shorten } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { deviceAgent } from '@szkrabok/runtime/owner';
import type { Device } from './conditions.ts';

const EXAMPLES = ['iPhone 15', 'iPhone SE', 'Pixel 7', 'Galaxy S24', 'iPad Mini', 'iPad Pro 11'];
const MOST_SUGGESTED = 12;

const squeezed = (name: string): string => name.toLowerCase().replace(/[^a-z\d+]/g, '');

function unknown(wanted: string, names: string[]): SzkrabokError {
  const [family = ''] = wanted.toLowerCase().match(/[a-z]+/) ?? [];
  const upright = names.filter((name) => !name.endsWith('landscape'));
  const near = upright.filter((name) => family.length > 2 && squeezed(name).includes(family));
  const choices = (near.length > 0 ? near.slice(-MOST_SUGGESTED) : EXAMPLES).join(', ');
  return new SzkrabokError(
    'usage',
    `No device is called ${JSON.stringify(shorten(wanted, 60))}. Try ${choices}. Add " landscape" to turn one, or use browser_resize for any size.`,
  );
}

/** A device from Playwright's list, however its name is spaced or cased. */
export async function findDevice(browser: SharedBrowser, wanted: string): Promise<Device> {
  const { devices } = await import('playwright-core');
  const found = Object.entries(devices).find(([name]) => squeezed(name) === squeezed(wanted));
  if (!found) throw unknown(wanted, Object.keys(devices));
  const [name, { viewport, deviceScaleFactor, isMobile, hasTouch, userAgent, ...rest }] = found;
  const { screen = viewport } = rest as { screen?: typeof viewport };
  return {
    name,
    metrics: {
      ...viewport,
      screenWidth: screen.width,
      screenHeight: screen.height,
      deviceScaleFactor,
      mobile: isMobile,
    },
    touch: hasTouch,
    agent: await deviceAgent(browser.cdpEndpoint, userAgent),
  };
}
