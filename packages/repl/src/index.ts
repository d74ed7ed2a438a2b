export { browserInject } from './inject/operation.ts';
