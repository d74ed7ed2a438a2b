export { exportTest } from './export-test.ts';
export { StepHistory } from './history/history.ts';
export { lastingLocator } from './lasting-locator.ts';
export { startRecording } from './person/start.ts';
export { checkSpecName, type Spec } from './spec/spec-file.ts';
