import type { Operation } from '../operation/define.ts';
import { runTest } from '../specs/run-test.ts';
import { evaluate } from './evaluate.ts';
import { html, snapshot, text } from './extract.ts';
import { fillForm } from './fill-form.ts';
import { click, dialog, press, select, type } from './interact.ts';
import { back, forward, goto, reload } from './nav.ts';
import { screenshot } from './screenshot.ts';
import { close, endpoint, list, open } from './session.ts';
import { tabs } from './tabs.ts';
import { upload } from './upload.ts';
import { wait } from './wait.ts';

export const driverOperations: Operation[] = [
  ...[open, close, list, endpoint],
  ...[goto, back, forward, reload, tabs, wait],
  ...[click, type, select, press, upload, dialog],
  ...[snapshot, text, screenshot, evaluate, html],
  ...[fillForm],
  runTest,
];
