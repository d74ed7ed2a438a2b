import type { Operation } from '../operation/define.ts';
import { runTest } from '../specs/run-test.ts';
import { pdf, resize, trace } from './browser.ts';
import { evaluate } from './evaluate.ts';
import { exportTest } from './export-test.ts';
import { html, snapshot, text } from './extract.ts';
import { fillForm } from './fill-form.ts';
import { click, dialog, press, select, type } from './interact.ts';
import { login } from './login.ts';
import { consoleLog, networkLog } from './logs.ts';
import { back, forward, goto, reload } from './nav.ts';
import { drag, hover, mouse, scroll } from './pointer.ts';
import { route } from './route.ts';
import { runCode } from './run-code.ts';
import { scrape } from './scrape.ts';
import { screenshot } from './screenshot.ts';
import { close, endpoint, list, open, remove } from './session.ts';
import { steps } from './steps.ts';
import { tabs } from './tabs.ts';
import { upload } from './upload.ts';
import { wait } from './wait.ts';

export const driverOperations: Operation[] = [
  ...[open, close, list, remove, endpoint],
  ...[goto, back, forward, reload, tabs, wait],
  ...[click, type, select, press, upload, dialog, hover, drag, scroll, mouse],
  ...[snapshot, text, screenshot, evaluate, html, pdf, consoleLog, networkLog],
  ...[fillForm, login, scrape, steps],
  ...[resize, route, trace, runCode, exportTest],
  runTest,
];
