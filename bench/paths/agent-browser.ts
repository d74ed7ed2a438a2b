import type { ToolCall } from '../contestants/contestant.ts';
import { shellCall } from '../contestants/shell.ts';
import { ISSUE, README, REPOSITORY } from '../jobs/gitea.ts';
import { NOTEBOOK } from '../jobs/jupyterlab.ts';
import { CODE } from '../jobs/node-red.ts';
import { OLD_POST, POST } from '../jobs/wordpress.ts';
import type { Attempt, Paths } from './attempt.ts';

export function batchCall(commands: string[], filter = ''): ToolCall {
  return shellCall(`agent-browser batch --bail ${commands.map((command) => `'${command}'`).join(' ')}${filter}`);
}

/** Commands in one call. With `words`, only the lines of the output that hold one of them are read. */
const batch = (a: Attempt, commands: string[], words?: string[]): Promise<string> =>
  a.send(...batchCall(commands, words && ` | grep -iE '${a.anyOf(words)}'`));

const at = (a: Attempt, target: string | RegExp, after?: string): string => `@${a.ref(target, after)}`;
const waitFor = (a: Attempt, text: string): string => `wait --text "${a.known(text)}"`;
const labelOf = (a: Attempt, text: string, path = ''): string => `"xpath=//*[text()=\\"${a.name(text)}\\"]${path}"`;
/** A node of a diagram has no ref. Its label is covered by its shape, so this is the group that holds both. */
const nodeOf = (a: Attempt, label: string): string => labelOf(a, label, '/../..');
const waitForLabel = (a: Attempt, word: string, state = 'attached'): string =>
  `wait [aria-label*=${a.known(word)}] --state ${state}`;
const LOOK = 'snapshot -i';

interface Point {
  x: number;
  y: number;
}

/** The boxes that `get box` printed. */
function boxesIn(reply: string): (Point & { width: number; middle: Point })[] {
  return [...reply.matchAll(/x: +(\S+)\ny: +(\S+)\nwidth: +(\S+)\nheight: +(\S+)/g)].map((match) => {
    const [x = 0, y = 0, width = 0, height = 0] = match.slice(1).map(Number);
    return { x, y, width, middle: { x: x + width / 2, y: y + height / 2 } };
  });
}

const move = ({ x, y }: Point): string => `mouse move ${Math.round(x)} ${Math.round(y)}`;
const drag = (from: Point, to: Point): string[] => [move(from), 'mouse down', `${move(to)} --steps 5`, 'mouse up'];

export const agentBrowserPaths: Paths = {
  async repository(a) {
    await batch(a, [`open ${a.url}`, LOOK], ['name', 'private', 'description', 'license', 'create']);
    await batch(
      a,
      [
        `fill ${at(a, 'Repository Name')} ${REPOSITORY.name}`,
        `check ${at(a, 'Make repository private')}`,
        `fill ${at(a, 'Description')} "${REPOSITORY.description}"`,
        `click ${at(a, 'Select a license')}`,
        `find role option click --name ${a.name('MIT')} --exact`,
        `click ${at(a, 'Create Repository')}`,
        `wait --url **/${REPOSITORY.name}`,
        'get url',
      ],
      [REPOSITORY.name],
    );
  },

  async issue(a) {
    await batch(a, [`open ${a.url}`, LOOK], ['new issue']);
    await batch(
      a,
      [`click ${at(a, 'New Issue')}`, waitFor(a, 'Create'), LOOK],
      ['title', 'comment', 'label', 'create'],
    );
    await batch(
      a,
      [
        `fill ${at(a, 'Title')} "${ISSUE.title}"`,
        `fill ${at(a, 'Leave a comment')} "${ISSUE.body}"`,
        `click ${at(a, 'Labels')}`,
        `find text ${a.name('urgent')} click`,
        `click ${at(a, 'Create Issue')}`,
        waitFor(a, ISSUE.title),
        'get url',
      ],
      ['issue'],
    );
  },

  async file(a) {
    await batch(a, [`open ${a.url}`, LOOK], ['edit']);
    await batch(a, [`click ${at(a, 'link "Edit File')}`, waitForLabel(a, 'Editor'), LOOK], ['editor', 'commit']);
    await batch(
      a,
      [
        `focus ${at(a, 'Editor content')}`,
        'press Control+a',
        `keyboard inserttext "${README}"`,
        `click ${at(a, 'button "Commit Changes')}`,
        `wait --url ${a.url}`,
        'get url',
      ],
      ['README'],
    );
  },

  async post(a) {
    await batch(a, [`open ${a.url}`, waitFor(a, 'Publish'), LOOK], ['title', 'block', 'publish']);
    await batch(
      a,
      [
        `fill ${at(a, 'Add title')} "${POST.title}"`,
        `click ${at(a, 'Add default block')}`,
        `keyboard inserttext "${POST.text}"`,
        `click ${at(a, 'button "Publish"')}`,
        LOOK,
      ],
      ['publish'],
    );
    await batch(a, [`click ${at(a, 'button "Publish"', 'Editor publish')}`, waitFor(a, 'live'), 'snapshot'], ['live']);
  },

  async 'quick-edit'(a) {
    await batch(a, [`open ${a.url}`, LOOK], ['searchbox']);
    await batch(
      a,
      [`fill ${at(a, 'searchbox')} "${OLD_POST}"`, 'press Enter', waitFor(a, OLD_POST), LOOK],
      ['quick edit'],
    );
    await batch(
      a,
      [`hover ${at(a, 'cell')}`, `click ${at(a, /button "Quick edit/)}`, LOOK],
      ['tags', 'status', 'update'],
    );
    await batch(
      a,
      [
        `fill ${at(a, 'combobox "Tags')} garden`,
        `select ${at(a, 'combobox "Status')} Draft`,
        `click ${at(a, 'button "Update')}`,
        waitFor(a, 'garden'),
        LOOK,
      ],
      ['garden'],
    );
  },

  async function(a) {
    const click = `click ${nodeOf(a, 'Add tax')}`;
    await batch(
      a,
      [
        `open ${a.url}`,
        waitFor(a, 'Add tax'),
        'wait --load networkidle',
        click,
        click,
        waitForLabel(a, 'Editor'),
        LOOK,
      ],
      ['editor', 'done', 'deploy'],
    );
    await batch(
      a,
      [
        `focus ${at(a, 'Editor content')}`,
        'press Control+a',
        `keyboard inserttext "${CODE}"`,
        `click ${at(a, 'Done')}`,
        waitForLabel(a, 'Editor', 'detached'),
        `click ${at(a, 'Deploy')}`,
        waitFor(a, 'deployed'),
        'snapshot',
      ],
      ['deployed'],
    );
  },

  // Neither the palette's nodes nor the ports have refs, so it measures the labels and uses the mouse.
  async flow(a) {
    const box = (text: string): string => `get box ${labelOf(a, text)}`;
    const measure = (commands: string[], more = ''): Promise<string> =>
      a.send(...batchCall(commands, ` | grep -iE '^[xywh]${more}'`));
    const [inject, debug] = boxesIn(
      await measure(
        [`open ${a.url}`, waitFor(a, 'inject'), box('inject'), box('debug'), LOOK],
        `|${a.known('deploy')}`,
      ),
    );
    if (!inject || !debug) throw new Error('The palette was not measured.');
    const [first, second] = boxesIn(
      await measure([
        ...drag(inject.middle, { x: 400, y: 300 }),
        ...drag(debug.middle, { x: 700, y: 300 }),
        box('timestamp'),
        box('debug 1'),
      ]),
    );
    if (!first || !second) throw new Error('The nodes were not measured.');
    const port = { x: first.x + first.width + 15, y: first.middle.y };
    await batch(
      a,
      [...drag(port, second.middle), `click ${at(a, 'Deploy')}`, waitFor(a, 'deployed'), 'snapshot'],
      ['deployed'],
    );
  },

  async notebook(a) {
    await batch(a, [`open ${a.url}`, waitFor(a, 'Python 3'), LOOK], ['python 3']);
    await batch(a, [`click ${at(a, 'button "Python 3')}`, waitFor(a, 'Idle'), LOOK], ['textbox']);
    await batch(
      a,
      [
        `type ${at(a, 'textbox')} ${NOTEBOOK.code}`,
        'press Shift+Enter',
        waitFor(a, NOTEBOOK.result),
        'press Control+s',
        waitFor(a, 'Rename'),
        LOOK,
      ],
      ['textbox'],
    );
    await batch(
      a,
      [`fill ${at(a, 'File name')} ${NOTEBOOK.name}`, 'press Enter', waitFor(a, NOTEBOOK.name), 'get title'],
      [NOTEBOOK.name],
    );
  },
};
