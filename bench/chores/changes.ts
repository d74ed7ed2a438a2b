/** What may happen to a site between two runs of a job. */
import type { Instance } from '../apps/application.ts';
import { type Chore, type Values, verb } from './chore.ts';

export const NEW_NAME = 'Proceed';

export interface Change {
  /** Made through the application's API. */
  data?(instance: Instance, values: Values): Promise<unknown>;
  /** Programs that change a setting of the application, and set it back. */
  setting?: [change: string, undo: string];
  /** A userscript, for what only a new release would change. */
  script?: string;
}

const inEveryChange = (code: string): string =>
  `// ==UserScript==\n// @match http://127.0.0.1/*\n// @run-at document-start\n// ==/UserScript==\nnew MutationObserver(() => {${code}}).observe(document, { childList: true, subtree: true, characterData: true });`;

/** Calls `change` with each control that has the words. */
const forControls = (words: string, change: string): string =>
  inEveryChange(`for (const control of document.querySelectorAll('a,button,input[type=submit]'))
    if ((control.value || control.textContent).trim() === ${JSON.stringify(words)} || control.textContent.trim() === ${JSON.stringify(words)}) {${change}}`);

const renamed = (words: string): string =>
  forControls(
    words,
    `control.removeAttribute('aria-label');
    const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) if (texts.currentNode.data.trim()) texts.currentNode.data = '${NEW_NAME}';
    if (control.matches('input')) control.value = '${NEW_NAME}';`,
  );

const required = (words: string): string =>
  forControls(
    words,
    `if (control.form && !control.form.team) control.insertAdjacentHTML('beforebegin', '<label>Team <input name="team" required></label>');`,
  );

const giteaTheme = (theme: string): string =>
  verb('goto', '/user/settings/appearance') +
  verb('fill', { 'input[name=theme], select[name=theme]': theme }, 'Update Theme');
const wordpressColours = (name: string): string =>
  verb('goto', '/wp-admin/profile.php') + verb('click', `radio "${name}"`);
const nodeRedLanguage = (code: string): string =>
  verb('goto', '/') + verb('evaluate', `localStorage.setItem('editor-language', '${code}')`);

const times = async (count: number, make: (n: number) => Promise<unknown>): Promise<void> => {
  for (let n = 0; n < count; n++) await make(n);
};

const OF_APPLICATIONS: Record<string, Record<string, Change>> = {
  Gitea: {
    'rows added': {
      data: ({ get }) =>
        times(4, async (n) => {
          await get('/repos/ada/ledger/issues', { title: `Later report ${n}` });
          await get('/repos/ada/ledger/labels', { name: `a label ${Math.random()}`, color: '#123456' });
        }),
    },
    theme: { setting: [giteaTheme('gitea-dark'), giteaTheme('gitea-auto')] },
    language: { setting: [verb('goto', '/?lang=de-DE'), verb('goto', '/?lang=en-US')] },
  },
  WordPress: {
    'rows added': {
      data: ({ get }, { title = 'Note' }) =>
        times(4, (n) => get('/posts', { title: `${title} and more ${n}`, status: 'publish' })),
    },
    theme: { setting: [wordpressColours('Midnight'), wordpressColours('Default')] },
  },
  'Node-RED': {
    'rows added': { data: ({ get }) => get('/flow', { label: 'Archive', nodes: [] }) },
    language: { setting: [nodeRedLanguage('de'), nodeRedLanguage('en-US')] },
  },
};

export const changesFor = ({ application, control }: Chore): Record<string, Change> => ({
  ...OF_APPLICATIONS[application.name],
  ...(control && { 'required field': { script: required(control) }, 'renamed button': { script: renamed(control) } }),
});

/** All that a chore could change in each application. */
export const STATES: Record<string, string[]> = {
  Gitea: [
    '/repos/ada/ledger/issues?state=all&limit=50',
    '/repos/ada/ledger/milestones?limit=50',
    '/repos/search?sort=id&order=desc',
  ],
  WordPress: [
    '/posts&status=publish,draft,trash&orderby=modified&_fields=id,status,tags,modified',
    '/categories&per_page=100',
    '/tags&per_page=100',
  ],
  'Node-RED': ['/flows'],
};
