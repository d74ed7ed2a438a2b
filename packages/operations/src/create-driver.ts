import { devtoolsExtension, devtoolsPlanners } from '@szkrabok/devtools';
import { Driver, type DriverOptions, type DriverParts, driverPlanners, snapshot } from '@szkrabok/driver';
import { jobHints, planScrollRows } from '@szkrabok/programs';
import { planDialog, promptsExtension } from '@szkrabok/prompts';
import { StepHistory } from '@szkrabok/recording';
import { askToApprove } from '@szkrabok/view';
import { widgetPlanners } from '@szkrabok/widgets';
import { guardWrites } from '@szkrabok/writes';
import walker from './walker.ts?script';

const parts: DriverParts = {
  walker,
  planners: {
    ...driverPlanners,
    ...widgetPlanners,
    ...devtoolsPlanners,
    dialog: planDialog,
    scrollRows: planScrollRows,
  },
  extensions: [promptsExtension, devtoolsExtension, jobHints, guardWrites(askToApprove)],
  createHistory: () => new StepHistory(),
  showScreen: snapshot,
};

/**
 * @example
 * const driver = createDriver({ operations });
 * await driver.client('me').call('nav_goto', { url: 'https://example.com' });
 */
export const createDriver = (options: DriverOptions): Driver => new Driver(parts, options);
