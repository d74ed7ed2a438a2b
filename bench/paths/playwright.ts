import { ISSUE, README, REPOSITORY } from '../jobs/gitea.ts';
import { NOTEBOOK } from '../jobs/jupyterlab.ts';
import { CODE } from '../jobs/node-red.ts';
import { OLD_POST, POST } from '../jobs/wordpress.ts';
import type { Attempt, Paths } from './attempt.ts';

type Field = [type: 'textbox' | 'checkbox' | 'combobox', name: string, value: string];

const open = (a: Attempt): Promise<string> => a.send('browser_navigate', { url: a.url });
const click = (a: Attempt, target: string): Promise<string> => a.send('browser_click', { target });
const press = (a: Attempt, key: string): Promise<string> => a.send('browser_press_key', { key });
const find = (a: Attempt, ...words: string[]): Promise<string> =>
  a.send('browser_find', { regex: `/${a.anyOf(words)}/i` });
const waitFor = (a: Attempt, text: string): Promise<string> =>
  a.send('browser_wait_for', { text: a.known(text), time: 30 });
const named = (a: Attempt, role: string, name: string): string => `role=${role}[name="${a.name(name)}"]`;

function fill(a: Attempt, ...fields: Field[]): Promise<string> {
  const found = fields.map(([type, name, value]) => ({ target: a.ref(new RegExp(`box "${name}`)), name, type, value }));
  return a.send('browser_fill_form', { fields: found });
}

/** A search, and where the page was not ready for it, a wait and another. */
async function findOnceShown(a: Attempt, text: string, ...words: string[]): Promise<void> {
  await waitFor(a, text);
  await find(a, ...words);
}

/** Typing into a code editor adds to its text, unless that is selected. */
async function replaceCode(a: Attempt, text: string): Promise<void> {
  const target = a.ref('textbox "Editor content');
  await a.send('browser_type', { target, text: '' });
  await press(a, 'Control+a');
  await a.send('browser_type', { target, text });
}

export const playwrightPaths: Paths = {
  async repository(a) {
    await open(a);
    await find(a, 'name', 'private', 'description', 'license', 'create');
    await fill(
      a,
      ['textbox', 'Repository Name', REPOSITORY.name],
      ['checkbox', 'Make repository private', 'true'],
      ['textbox', 'Description', REPOSITORY.description],
    );
    await click(a, a.ref('combobox', ': License'));
    await click(a, named(a, 'option', 'MIT'));
    await click(a, a.ref('button "Create Repository'));
  },

  async issue(a) {
    await open(a);
    await find(a, 'new issue');
    await click(a, a.ref('link "New Issue'));
    await find(a, 'title', 'comment', 'label', 'create');
    await fill(a, ['textbox', 'Title', ISSUE.title], ['textbox', 'Leave a comment', ISSUE.body]);
    await click(a, a.ref(/strong.*: Labels/));
    await click(a, `text=${a.name('urgent')} >> visible=true`);
    await click(a, a.ref('button "Create Issue'));
  },

  async file(a) {
    await open(a);
    await find(a, 'edit');
    await click(a, a.ref('link "Edit File'));
    await find(a, 'editor', 'commit');
    await replaceCode(a, README);
    await click(a, named(a, 'button', 'Commit Changes'));
  },

  async post(a) {
    await open(a);
    await find(a, 'title', 'block', 'publish');
    await a.send('browser_type', { target: a.ref('textbox "Add title'), text: POST.title });
    await a.send('browser_type', { target: a.ref('Add default block'), text: POST.text, slowly: true });
    await click(a, named(a, 'button', 'Publish'));
    await find(a, 'publish');
    await click(a, a.ref('button "Publish"', 'Editor publish'));
    await find(a, 'live');
  },

  async 'quick-edit'(a) {
    await open(a);
    await find(a, 'searchbox');
    await a.send('browser_type', { target: a.ref('searchbox'), text: OLD_POST, submit: true });
    await find(a, 'quick edit');
    await a.send('browser_hover', { target: a.ref('cell') });
    await click(a, a.ref('button "Quick edit'));
    await find(a, 'tags', 'status', 'update');
    await fill(a, ['textbox', 'Tags', 'garden'], ['combobox', 'Status', 'Draft']);
    await click(a, a.ref('button "Update'));
    await find(a, 'garden');
  },

  async function(a) {
    await open(a);
    await findOnceShown(a, 'Add tax', 'Add tax', 'deploy');
    await a.send('browser_click', { target: a.ref(/generic.*: Add tax/), doubleClick: true });
    await find(a, 'editor', 'done');
    await replaceCode(a, CODE);
    await click(a, a.ref('button "Done'));
    await click(a, a.ref('link "Deploy'));
    await find(a, 'deployed');
  },

  flow: {
    noWay: 'A drag takes no coordinates, so both nodes land on one spot, and a port has no ref, role or name.',
  },

  async notebook(a) {
    await open(a);
    await findOnceShown(a, 'Python 3', 'Python 3');
    await click(a, a.ref('img "Python 3'));
    // Its wait looks only at the first match of a text, which here is hidden.
    for (let look = 0; look < 10 && !a.lastReply.includes('Idle'); look++) await find(a, 'Idle', 'textbox');
    await a.send('browser_type', { target: a.ref('textbox'), text: NOTEBOOK.code });
    await press(a, 'Shift+Enter');
    await waitFor(a, NOTEBOOK.result);
    await press(a, 'Control+s');
    await find(a, 'textbox');
    await a.send('browser_type', { target: a.ref('textbox "File name'), text: NOTEBOOK.name, submit: true });
  },
};
