import { ISSUE, README, REPOSITORY } from '../jobs/gitea.ts';
import { NOTEBOOK } from '../jobs/jupyterlab.ts';
import { CODE } from '../jobs/node-red.ts';
import { OLD_POST, POST } from '../jobs/wordpress.ts';
import type { Attempt, Paths } from './attempt.ts';

interface Step {
  operation: string;
  args: object;
}

const run = (a: Attempt, ...steps: Step[]): Promise<string> => a.send('workflow_steps', { steps });

const open = (a: Attempt): Step => ({ operation: 'goto', args: { url: a.url } });
const click = (target: string, more = {}): Step => ({ operation: 'click', args: { target, ...more } });
const type = (target: string, text: string, more = {}): Step => ({
  operation: 'type',
  args: { target, text, ...more },
});
const press = (key: string): Step => ({ operation: 'press', args: { key } });
const drag = (target: string, to: string, more = {}): Step => ({ operation: 'drag', args: { target, to, ...more } });
const waitFor = (a: Attempt, text: string): Step => ({ operation: 'wait', args: { text: a.known(text) } });
const find = (a: Attempt, ...words: string[]): Step => ({ operation: 'snapshot', args: { find: a.anyOf(words) } });
const named = (a: Attempt, role: string, name: string): string => `${role} "${a.name(name)}"`;

function fill(a: Attempt, values: Record<string, string>, submit: string): Step {
  const fields = Object.entries(values).map(([target, value]) => ({ target: a.ref(target), value }));
  return { operation: 'fill-form', args: { fields, submit: a.ref(submit) } };
}

export const szkrabokPaths: Paths = {
  async repository(a) {
    await run(a, open(a), find(a, 'name', 'private', 'description', 'license', 'create'));
    const values = {
      'textbox "Repository Name': REPOSITORY.name,
      'checkbox "Make repository private': 'true',
      'textbox "Description': REPOSITORY.description,
      'combobox "License': 'MIT',
    };
    await run(a, fill(a, values, 'button "Create Repository'), find(a, REPOSITORY.description));
  },

  async issue(a) {
    await run(a, open(a), find(a, 'new issue'));
    await run(a, click(a.ref('"New Issue')), find(a, 'title', 'comment', 'label', 'create'));
    const values = {
      'textbox "Title': ISSUE.title,
      'textbox "Leave a comment': ISSUE.body,
      'combobox "Labels': 'urgent',
    };
    await run(a, fill(a, values, 'button "Create Issue'), find(a, ISSUE.title));
  },

  async file(a) {
    await run(a, open(a), find(a, 'edit'));
    await run(a, click(a.ref('"Edit File')), find(a, 'editor', 'commit'));
    await run(a, type(a.ref('"Editor content'), README), click(a.ref('button "Commit Changes')), find(a, README));
  },

  async post(a) {
    await run(a, open(a), find(a, 'title', 'block', 'publish'));
    await run(
      a,
      type(a.ref('"Add title'), POST.title),
      type(a.ref('"Add default block'), POST.text),
      click(a.ref('button "Publish"')),
      find(a, 'publish'),
    );
    await run(a, click(a.ref('button "Publish"', 'Editor publish')), find(a, 'live'));
  },

  async 'quick-edit'(a) {
    await run(a, open(a), find(a, 'searchbox'));
    await run(a, type(a.ref('searchbox'), OLD_POST, { submit: true }), find(a, 'quick edit'));
    await run(a, click(a.ref('button "Quick')), find(a, 'tags', 'status', 'update'));
    await run(
      a,
      fill(a, { 'combobox "Tags': 'garden', 'combobox "Status': 'Draft' }, 'button "Update'),
      find(a, 'garden'),
    );
  },

  async function(a) {
    await run(a, open(a), click(named(a, 'draggable', 'Add tax'), { count: 2 }), find(a, 'editor', 'done', 'deploy'));
    await run(
      a,
      type(a.ref('"Editor content'), CODE),
      click(a.ref('"Done')),
      click(a.ref('"Deploy')),
      find(a, 'deployed'),
    );
  },

  async flow(a) {
    await a.send('nav_goto', { url: a.url });
    const place = (node: string, x: number): Step => drag(a.ref(`draggable "${node}"`), a.ref('svg'), { x, y: 200 });
    await run(a, place('inject', 200), place('debug', 500), find(a, 'timestamp', 'debug 1'));
    await run(a, drag(a.ref('"output"'), a.ref('"input"')), click(a.ref('"Deploy')), find(a, 'deployed'));
  },

  async notebook(a) {
    await run(a, open(a), find(a, 'python 3'));
    await run(a, click(a.ref('"Python 3')), waitFor(a, 'Idle'), find(a, 'textbox'));
    await run(
      a,
      type(a.ref('textbox'), NOTEBOOK.code),
      press('Shift+Enter'),
      waitFor(a, NOTEBOOK.result),
      press('Control+s'),
      find(a, 'textbox'),
    );
    await run(a, type(a.ref('"File name'), NOTEBOOK.name, { submit: true }), find(a, NOTEBOOK.name));
  },
};
