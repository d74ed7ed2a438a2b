import { Driver, type DriverOptions } from './client/driver.ts';
import { Prompts } from './prompts/prompts.ts';
import { snapshot } from './snapshot/snapshot.ts';

/**
 * @example
 * const driver = createDriver({ operations });
 * await driver.client('me').call('nav_goto', { url: 'https://example.com' });
 */
export const createDriver = (options: DriverOptions): Driver =>
  new Driver({ ...options, watchDialogs: (tab) => new Prompts(tab), showScreen: snapshot });
