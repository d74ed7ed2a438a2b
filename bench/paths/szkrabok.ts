import { ISSUE, README, REPOSITORY } from '../jobs/gitea.ts';
import { NOTEBOOK } from '../jobs/jupyterlab.ts';
import { CODE } from '../jobs/node-red.ts';
import { OLD_POST, POST } from '../jobs/wordpress.ts';
import type { Attempt, Paths } from './attempt.ts';

const run = (a: Attempt, ...statements: string[]): Promise<string> =>
  a.send('workflow_run', { code: statements.join(';') });

/** A verb's call. Single quotes need no escape in the JSON that carries it. */
const verb = (name: string, ...args: unknown[]): string =>
  `${name}(${args.map((arg) => JSON.stringify(arg).replace(/(?<!\\)"/g, "'")).join()})`;

const open = (a: Attempt): string => verb('goto', a.url);
const look = (a: Attempt, ...words: string[]): string => verb('look', a.anyOf(words));
const click = (a: Attempt, name: string, ...options: object[]): string => verb('click', a.name(name), ...options);
const type = (a: Attempt, name: string, text: string): string => verb('type', a.name(name), text);

function fill(a: Attempt, values: Record<string, unknown>, submit: string | true): string {
  Object.keys(values).forEach((name) => a.name(name));
  return verb('fill', values, submit === true || a.name(submit));
}

export const szkrabokPaths: Paths = {
  async repository(a) {
    await run(a, open(a), look(a, 'name', 'private', 'description', 'license', 'create'));
    const values = {
      'Repository Name': REPOSITORY.name,
      'Make repository private': true,
      Description: REPOSITORY.description,
      License: 'MIT',
    };
    await run(a, fill(a, values, 'Create Repository'), 'url()');
  },

  async issue(a) {
    await run(a, open(a), look(a, 'new issue'));
    await run(a, click(a, 'New Issue'), look(a, 'title', 'comment', 'label', 'create'));
    const values = { Title: ISSUE.title, 'Leave a comment': ISSUE.body, Labels: 'urgent' };
    await run(a, fill(a, values, 'Create Issue'), 'url()');
  },

  async file(a) {
    await run(a, open(a), look(a, 'edit'));
    await run(a, click(a, 'Edit File'), look(a, 'editor', 'commit'));
    await run(a, fill(a, { 'Editor content': README }, 'Commit Changes'), 'url()');
  },

  async post(a) {
    await run(a, open(a), look(a, 'title', 'block', 'publish'));
    const written = [type(a, 'Add title', POST.title), type(a, 'Add default block', POST.text)];
    await run(a, ...written, click(a, 'Publish'), look(a, 'publish'));
    await run(a, verb('click', a.ref(/(?<=\(expanded\))\[Publish\]/)), look(a, 'live'));
  },

  async 'quick-edit'(a) {
    await run(a, open(a), look(a, 'searchbox'));
    await run(a, fill(a, { 'Search Posts': OLD_POST }, true), look(a, 'quick edit'));
    await run(a, click(a, 'Quick Edit'), look(a, 'tags', 'status', 'update'));
    await run(a, fill(a, { Tags: 'garden', Status: 'Draft' }, 'Update'), look(a, 'garden'));
  },

  async function(a) {
    await run(a, open(a), click(a, 'Add tax', { count: 2 }), look(a, 'editor', 'done', 'deploy'));
    await run(a, fill(a, { 'Editor content': CODE }, 'Done'), click(a, 'Deploy'), 'url()');
  },

  async flow(a) {
    await run(a, open(a));
    const place = (node: string, x: number): string =>
      verb('drag', `draggable "${a.name(node)}"`, a.ref('svg'), { x, y: 200 });
    await run(a, place('inject', 200), place('debug', 500), look(a, 'timestamp', 'debug 1'));
    await run(a, verb('drag', a.known('[output]'), a.known('[input]')), click(a, 'Deploy'), 'url()');
  },

  async notebook(a) {
    await run(a, open(a), verb('wait', a.known('Python 3')), look(a, 'python 3'));
    await run(
      a,
      verb('click', a.ref('[Python 3')),
      verb('wait', a.known('Idle')),
      verb('type', a.known('textbox'), NOTEBOOK.code),
      verb('press', 'Shift+Enter'),
      verb('wait', a.known(NOTEBOOK.result)),
      verb('press', 'Control+s'),
      'look()',
    );
    await run(a, fill(a, { 'File name': NOTEBOOK.name }, true), 'url()');
  },
};
