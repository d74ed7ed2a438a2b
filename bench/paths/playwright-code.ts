import { playwrightCode } from '../contestants/playwright.ts';
import { refIn } from '../contestants/refs.ts';
import { ISSUE, README, REPOSITORY } from '../jobs/gitea.ts';
import { NOTEBOOK } from '../jobs/jupyterlab.ts';
import { CODE } from '../jobs/node-red.ts';
import { OLD_POST, POST } from '../jobs/wordpress.ts';
import type { Attempt, Paths } from './attempt.ts';

/** Playwright's actions in one call. The last may be a look or a reading, whose value is the reply. */
function run(a: Attempt, ...actions: string[]): Promise<string> {
  const lines = actions.map((action, index) => (index < actions.length - 1 ? `await ${action}` : `return ${action}`));
  return a.send('browser_run_code_unsafe', { code: `async p=>{${lines.join(';')}}` });
}

/** What the last call returned, which its reply holds as a line of JSON. */
const resultOf = (a: Attempt): string =>
  [JSON.parse(/^### Result\n(.*)/m.exec(a.lastReply)?.[1] ?? '""')].flat().join('\n');

const look = (a: Attempt, ...words: string[]): string =>
  `(await p.ariaSnapshot({mode:'ai'})).match(/-(?! .url).*(${a.anyOf(words)}).*/gi).join('\\n')`;
const open = (a: Attempt): string => `p.goto('${a.url}')`;
const at = (a: Attempt, target: string, after = ''): string =>
  `p.locator('aria-ref=${refIn(resultOf(a).slice(resultOf(a).indexOf(after)), playwrightCode.ref, target)}')`;
const withText = (a: Attempt, text: string): string => `p.locator('text="${a.name(text)}" >> visible=true')`;
const waitFor = (a: Attempt, text: string): string => `p.waitForSelector('text=${a.known(text)} >> visible=true')`;
const waitForLabel = (a: Attempt, word: string): string =>
  `p.getByLabel('${a.known(word)}').first().waitFor({state:'attached'})`;
const press = (key: string): string => `p.keyboard.press('${key}')`;
const named = (a: Attempt, role: string, name: string): string => `p.locator('role=${role}[name="${a.name(name)}"]')`;
const reading = (a: Attempt, word: string): string => `p.innerText('text=${a.known(word)} >> visible=true')`;
const dragToPoint = (x: number, y: number): string[] => [
  'p.mouse.down()',
  `p.mouse.move(${x},${y},{steps:5})`,
  'p.mouse.up()',
];
const LOADED = 'p.waitForLoadState()';
const replaceCode = (a: Attempt, text: string): string[] => [
  `${named(a, 'textbox', 'Editor content')}.press('Control+a')`,
  `p.keyboard.insertText('${text}')`,
];

export const playwrightCodePaths: Paths = {
  async repository(a) {
    await run(a, open(a), look(a, 'name', 'private', 'description', 'license', 'create'));
    await run(
      a,
      `${at(a, 'textbox "Repository Name')}.fill('${REPOSITORY.name}')`,
      `${at(a, 'checkbox "Make repository private')}.check()`,
      `${at(a, 'textbox "Description')}.fill('${REPOSITORY.description}')`,
      `${at(a, 'Select a license')}.click({force:true})`,
      `${withText(a, 'MIT')}.click()`,
      `${at(a, 'Create Repository')}.click()`,
    );
  },

  async issue(a) {
    await run(a, open(a), look(a, 'new issue'));
    await run(a, `${at(a, 'New Issue')}.click()`, LOADED, look(a, 'title', 'comment', 'label', 'create'));
    await run(
      a,
      `${at(a, 'Title')}.fill('${ISSUE.title}')`,
      `${at(a, 'Leave a comment')}.fill('${ISSUE.body}')`,
      `${at(a, 'Labels')}.click()`,
      `${withText(a, 'urgent')}.click()`,
      `${at(a, 'Create Issue')}.click()`,
    );
  },

  async file(a) {
    await run(a, open(a), look(a, 'edit'));
    await run(a, `${at(a, 'link "Edit File')}.click()`, waitForLabel(a, 'editor'), look(a, 'editor', 'commit'));
    await run(a, ...replaceCode(a, README), `${named(a, 'button', 'Commit Changes')}.click()`);
  },

  async post(a) {
    await run(a, open(a), waitForLabel(a, 'title'), look(a, 'title', 'block', 'publish'));
    await run(
      a,
      `${at(a, 'Add title')}.fill('${POST.title}')`,
      `${at(a, 'Add default block')}.click()`,
      `p.keyboard.insertText('${POST.text}')`,
      `${named(a, 'button', 'Publish')}.click()`,
      look(a, 'publish'),
    );
    await run(a, `${at(a, 'button "Publish"', 'Editor publish')}.click()`, reading(a, 'live'));
  },

  async 'quick-edit'(a) {
    await run(a, open(a), look(a, 'searchbox'));
    await run(
      a,
      `${at(a, 'searchbox')}.fill('${OLD_POST}')`,
      press('Enter'),
      waitFor(a, OLD_POST),
      look(a, 'quick edit'),
    );
    await run(a, `${at(a, 'button "Quick edit')}.press('Enter')`, look(a, 'tags', 'status', 'update'));
    await run(
      a,
      `${at(a, 'box "Tags')}.fill('garden')`,
      `${at(a, 'combobox "Status')}.selectOption('Draft')`,
      `${at(a, 'button "Update')}.click()`,
      `p.getByRole('link',{name:'${a.known('garden')}'}).waitFor()`,
      look(a, 'garden'),
    );
  },

  async function(a) {
    await run(
      a,
      open(a),
      `${withText(a, 'Add tax')}.dblclick({force:true})`,
      waitForLabel(a, 'editor'),
      look(a, 'editor', 'done', 'deploy'),
    );
    await run(
      a,
      ...replaceCode(a, CODE),
      `${at(a, 'Done')}.click()`,
      `${at(a, 'Deploy')}.click()`,
      reading(a, 'deployed'),
    );
  },

  async flow(a) {
    const dragTo = (label: string, x: number): string[] => [`${withText(a, label)}.hover()`, ...dragToPoint(x, 300)];
    const box = (label: string): string => `await ${withText(a, label)}.boundingBox()`;
    const reply = await run(
      a,
      open(a),
      ...dragTo('inject', 400),
      ...dragTo('debug', 700),
      `[${box('timestamp')},${look(a, 'deploy')}]`,
    );
    const [x = 0, , width = 0] = /"x":([\d.]+),"y":([\d.]+),"width":([\d.]+)/.exec(reply)?.slice(1).map(Number) ?? [];
    await run(
      a,
      `p.mouse.move(${Math.round(x + width + 15)},300)`,
      ...dragToPoint(700, 300),
      `${at(a, 'Deploy')}.click()`,
      reading(a, 'deployed'),
    );
  },

  async notebook(a) {
    await run(a, open(a), waitFor(a, 'Python 3'), look(a, 'python 3'));
    await run(a, `${at(a, 'img "Python 3')}.click()`, waitFor(a, 'Idle'), look(a, 'textbox'));
    await run(
      a,
      `${at(a, 'textbox')}.fill('${NOTEBOOK.code}')`,
      press('Shift+Enter'),
      waitFor(a, NOTEBOOK.result),
      press('Control+s'),
      waitFor(a, 'Rename'),
      look(a, 'textbox'),
    );
    await run(
      a,
      `${at(a, 'File name')}.fill('${NOTEBOOK.name}')`,
      press('Enter'),
      waitFor(a, NOTEBOOK.name),
      'p.title()',
    );
  },
};
