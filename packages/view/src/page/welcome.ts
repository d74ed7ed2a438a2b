import { h, Layer } from '@szkrabok/overlay';
import css from './welcome.css';

/** The welcome text is drawn in the overlay, so agents and programs still see a blank tab. */
export function showWelcome(profile: string): void {
  if (location.href !== 'about:blank' || document.body?.hasChildNodes()) return;
  const layer = new Layer(css);
  const tip = (text: string, command: string): HTMLElement => h('li', {}, text, h('code', {}, command));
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
      h(
        'p',
        {},
        'Your agent and your tests can use this browser while you do. In a terminal, with npx in front if a project installed it:',
      ),
      h(
        'ul',
        {},
        tip('Read the page as an agent does', 'szkrabok snapshot'),
        tip('Point at things for the agent to fix', 'szkrabok annotate'),
        tip('Record a test', 'szkrabok record'),
      ),
    ),
  );
  layer.place(true);
  new MutationObserver(() => layer.place(false)).observe(document.body, { childList: true });
}
