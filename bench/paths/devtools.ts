import { ISSUE, README, REPOSITORY } from '../jobs/gitea.ts';
import { NOTEBOOK } from '../jobs/jupyterlab.ts';
import { CODE } from '../jobs/node-red.ts';
import { OLD_POST, POST } from '../jobs/wordpress.ts';
import type { Attempt, Paths } from './attempt.ts';

const AND_LOOK = { includeSnapshot: true };

const call = (a: Attempt, tool: string, args: object = {}): Promise<string> => a.send(tool, { pageId: 1, ...args });
const click = (a: Attempt, uid: string, more = {}): Promise<string> => call(a, 'click', { uid, ...more });
const press = (a: Attempt, key: string, more = {}): Promise<string> => call(a, 'press_key', { key, ...more });

/** Its reply is a snapshot. */
const waitFor = (a: Attempt, text: string): Promise<string> =>
  call(a, 'wait_for', { text: [a.known(text)], timeout: 30_000 });

async function open(a: Attempt, shown?: string): Promise<void> {
  await call(a, 'navigate_page', { url: a.url });
  await (shown ? waitFor(a, shown) : call(a, 'take_snapshot'));
}

function fill(a: Attempt, values: Record<string, string>): Promise<string> {
  const elements = Object.entries(values).map(([target, value]) => ({ uid: a.ref(target), value }));
  return call(a, 'fill_form', { elements });
}

async function replaceCode(a: Attempt, text: string): Promise<void> {
  await click(a, a.ref('textbox "Editor content'));
  await press(a, 'Control+a');
  await call(a, 'type_text', { text });
}

export const devtoolsPaths: Paths = {
  async repository(a) {
    await open(a);
    await fill(a, {
      'textbox "Repository Name': REPOSITORY.name,
      'checkbox "Make repository private': 'true',
      'textbox "Description': REPOSITORY.description,
    });
    await click(a, a.ref('combobox', '"License"'));
    await call(a, 'type_text', { text: 'MIT' });
    await waitFor(a, 'MIT');
    await click(a, a.ref('option "MIT"'));
    await click(a, a.ref('button "Create Repository'));
  },

  async issue(a) {
    await open(a);
    await click(a, a.ref('link "New Issue'), AND_LOOK);
    await fill(a, { 'textbox "Title': ISSUE.title, 'textbox "Leave a comment': ISSUE.body });
    await click(a, a.ref('value="Labels"'));
    await call(a, 'type_text', { text: 'urgent' });
    await waitFor(a, 'urgent');
    await press(a, 'Enter');
    await click(a, a.ref('button "Create Issue'));
    await waitFor(a, ISSUE.title);
  },

  async file(a) {
    await open(a);
    await click(a, a.ref('link "Edit File'), AND_LOOK);
    // The editor loads late, and wait_for needs its whole name, which no reply has shown yet.
    for (let look = 0; look < 10 && !a.lastReply.includes('Editor content'); look++) await call(a, 'take_snapshot');
    await replaceCode(a, README);
    await click(a, a.ref('button "Commit Changes'));
    await call(a, 'take_snapshot');
  },

  async post(a) {
    await open(a, 'Publish');
    await fill(a, { 'textbox "Add title': POST.title });
    await click(a, a.ref('Add default block'));
    await call(a, 'type_text', { text: POST.text });
    await click(a, a.ref('button "Publish"'), AND_LOOK);
    await click(a, a.ref('button "Publish"', 'Editor publish'));
    await waitFor(a, 'live');
  },

  async 'quick-edit'(a) {
    await open(a);
    await fill(a, { searchbox: OLD_POST });
    await press(a, 'Enter', AND_LOOK);
    await call(a, 'hover', { uid: a.ref(`link "“${OLD_POST}`) });
    await click(a, a.ref('button "Quick edit'), AND_LOOK);
    await fill(a, { 'combobox "Tags': 'garden', 'combobox "Status': 'Draft' });
    await click(a, a.ref('button "Update'));
    await waitFor(a, 'garden');
  },

  async function(a) {
    await open(a, 'Add tax');
    // At times only the verbose snapshot has a uid for the node.
    if (!/uid=\w+ +"Add tax"/.test(a.lastReply)) await call(a, 'take_snapshot', { verbose: true });
    await click(a, a.ref('"Add tax"'), { dblClick: true, ...AND_LOOK });
    await replaceCode(a, CODE);
    await click(a, a.ref('button "Done'));
    await click(a, a.ref('Deploy'));
    await waitFor(a, 'deployed');
  },

  flow: { noWay: 'A drag takes no coordinates, so both nodes land on one spot, and no snapshot names a port.' },

  async notebook(a) {
    await open(a, 'Python 3');
    await click(a, a.ref('button "Python 3'));
    await waitFor(a, 'Idle');
    await fill(a, { textbox: NOTEBOOK.code });
    await press(a, 'Shift+Enter');
    await press(a, 'Control+s', AND_LOOK);
    await call(a, 'fill', { uid: a.ref('textbox "File name'), value: NOTEBOOK.name });
    await press(a, 'Enter');
    await waitFor(a, NOTEBOOK.name);
  },
};
