import type { Operation } from '../client/operation.ts';
import { audit } from './audit.ts';
import { pdf, trace } from './browser.ts';
import { click } from './click.ts';
import { dialog } from './dialog.ts';
import { emulate, resize } from './emulate.ts';
import { evaluate } from './evaluate.ts';
import { exportTest } from './export-test.ts';
import { html, snapshot, text } from './extract.ts';
import { fillForm } from './fill-form.ts';
import { press, select, type } from './keyboard.ts';
import { login } from './login.ts';
import { consoleLog, har, networkLog } from './logs.ts';
import { more } from './more.ts';
import { back, forward, goto, reload } from './nav.ts';
import { pageTools } from './page-tools.ts';
import { measure } from './performance.ts';
import { drag, hover, mouse } from './pointer.ts';
import { route } from './route.ts';
import { runCode } from './run-code.ts';
import { scrape } from './scrape.ts';
import { screenshot } from './screenshot.ts';
import { scroll } from './scroll.ts';
import { close, endpoint, list, open, remove } from './session.ts';
import { steps } from './steps.ts';
import { storage } from './storage.ts';
import { tabs } from './tabs.ts';
import { upload } from './upload.ts';
import { video } from './video.ts';
import { wait } from './wait.ts';

export const driverOperations: Operation[] = [
  ...[open, close, list, remove, endpoint],
  ...[goto, back, forward, reload, tabs, wait],
  ...[click, type, select, press, upload, dialog, hover, drag, scroll, mouse],
  ...[snapshot, text, screenshot, evaluate, html, pdf, consoleLog, networkLog, har],
  ...[measure, audit],
  ...[fillForm, login, scrape, steps],
  ...[resize, route, trace, runCode, exportTest],
  ...[emulate, storage, video, pageTools],
  more,
];
