import { h, Layer } from '@szkrabok/overlay';
import css from './welcome.css';

/** It is in the overlay, so to an agent or a program the tab is as blank as before. */
export function showWelcome(profile: string): void {
  if (location.href !== 'about:blank' || document.body?.hasChildNodes()) return;
  const layer = new Layer(css);
  const step = (text: string, command: string): HTMLElement => h('li', {}, text, h('code', {}, command));
  layer.root.append(
    h(
      'main',
      {},
      h('small', {}, 'szkrabok'),
      h('h1', {}, `This is the profile “${profile}”`),
      h(
        'p',
        {},
        'Type an address above, and log in to the sites that you need. The logins are kept when this window closes.',
      ),
      h('p', {}, 'Your agent and your tests can use this browser while you do. In a terminal:'),
      h(
        'ul',
        {},
        step('Read the page as an agent does', 'szkrabok snapshot'),
        step('Point at things for the agent to fix', 'szkrabok annotate'),
        step('Record a test', 'szkrabok record'),
      ),
    ),
  );
  layer.place(true);
  new MutationObserver(() => layer.place(false)).observe(document.body, { childList: true });
}
