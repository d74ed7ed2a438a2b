import { styleSheet } from '@szkrabok/overlay';
import { h, render } from 'preact';
import { App } from './app.tsx';
import base from './styles/base.css';
import browser from './styles/browser.css';
import layout from './styles/layout.css';
import { Connection } from './connection.ts';

/** The page that a viewer opens. */
export function start({ key, profile }: { key: string; profile: string }): void {
  document.adoptedStyleSheets = [styleSheet(base + browser + layout)];
  render(h(App, { connection: new Connection(key, profile) }), document.body);
}
