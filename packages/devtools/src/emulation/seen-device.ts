import type { SharedTab } from '@szkrabok/driver';
import type { SeenDevice } from '../page/device.ts';
import script from '../page/device.ts?script';

/** The device that the tab's page sees now, whatever Chromium was told. */
export const seenDevice = async (tab: SharedTab): Promise<SeenDevice> =>
  (await tab.world()).run<SeenDevice>(script, 'seenDevice');
