export { widgetOperations, widgetPlanners } from './operations/index.ts';
