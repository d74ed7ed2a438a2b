import { styleSheet } from '@szkrabok/overlay';
import { h, render } from 'preact';
import { APPROVALS_ONLY } from '../wire/page.ts';
import { App } from './app.tsx';
import { Connection } from './connection.ts';
import approval from './styles/approval.css';
import base from './styles/base.css';
import browser from './styles/browser.css';
import layout from './styles/layout.css';

/** The page that a viewer opens. */
export function start({ key, profile }: { key: string; profile: string }): void {
  document.adoptedStyleSheets = [styleSheet(base + browser + layout + approval)];
  const connection = new Connection(key, profile, location.hash === APPROVALS_ONLY);
  render(h(App, { connection }), document.body);
}
