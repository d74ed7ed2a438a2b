// @module-tag long
/** The walker against Playwright's ariaSnapshot, and against the page's own text. docs/reference/operations.md quotes what this prints. */
import { expect, test } from 'vitest';
import { setUpAgent } from './agent.ts';
import { APPS } from './apps/routes.ts';

const { agent, site } = await setUpAgent({ ...APPS });
const ROLES =
  'button link checkbox radio switch tab option treeitem menuitem textbox searchbox combobox listbox spinbutton slider'.split(
    ' ',
  );
const keyOf = (role: string, name = '') =>
  `${role} ${JSON.stringify(
    name
      .replace(/[\u200b\u00ad]/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
  )}`;

const wholePage = async () => (await agent.readAll()).map(({ data }) => data.snapshot).join('\n');

function ourControls(text: string) {
  const named = [...text.matchAll(/(\w+) ("(?:[^"\\]|\\.)*") \[e\d+\]/g)].map(([, role, name]) =>
    keyOf(role, JSON.parse(name)),
  );
  const options = [...text.matchAll(/options: (.*?)\)(?= =|$| \w+ ")/gm)].flatMap(([, list]) => list.split(' | '));
  return [...named, ...options.map((label) => keyOf('option', label))];
}

function oracleControls(yaml: string) {
  return yaml.split('\n').flatMap((line) => {
    const item = line.replace(/^\s*- /, '').replace(/^'((?:[^']|'')*)'.*/, (_, quoted) => quoted.replaceAll("''", "'"));
    const [, role = '', quoted, slashed] = /^(\w+)(?: ("(?:[^"\\]|\\.)*")| (\/.*\/))?/.exec(item) ?? [];
    return ROLES.includes(role) ? [keyOf(role, quoted ? JSON.parse(quoted) : slashed)] : [];
  });
}

/** Ends each visible text with a word of its own, so that it can be counted. */
function markTexts() {
  const texts: string[] = [];
  const visit = (node) => {
    const holder = node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
    if (node.nodeType === Node.TEXT_NODE && node.data.trim() && !holder.closest('[contenteditable],option')) {
      const range = document.createRange();
      range.selectNodeContents(node);
      const boxed = getComputedStyle(holder).display === 'contents' || holder.checkVisibility();
      if (boxed && getComputedStyle(holder).visibility === 'visible' && range.getClientRects().length > 0)
        node.data += ` zq${texts.push(node.data) - 1}qz `;
    }
    for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) visit(child);
  };
  visit(document.body);
  return texts;
}

async function compare({ path, clicks = [], repeated = [] }) {
  await agent.call('nav_goto', { url: site.url(path) });
  for (const words of clicks) await agent.click(words);
  const page = await agent.page();

  const ours = ourControls(await wholePage());
  const theirs = oracleControls(await page.locator('body').ariaSnapshot({ timeout: 60_000 }));
  const missed = theirs.filter((control) => !ours.includes(control) || !ours.splice(ours.indexOf(control), 1));

  const texts = await page.evaluate(markTexts);
  const counts = texts.map(() => 0);
  for (const [, number] of (await wholePage()).matchAll(/zq(\d+)qz/g)) counts[number]++;
  const miscounted = texts.flatMap((text, number) => (counts[number] === 1 ? [] : `${counts[number]} × ${text}`));

  console.log(
    `${path}: ${theirs.length - missed.length} of ${theirs.length} controls, ${texts.length - miscounted.length} of ${texts.length} texts`,
  );
  expect(theirs.length).toBeGreaterThan(1);
  expect({ missed, miscounted }).toEqual({ missed: [], miscounted: repeated });
}

test.each([
  { path: '/react' },
  { path: '/editors' },
  { path: '/bootstrap', clicks: ['Actions'] },
  // The label is shown, and also names the field and its list.
  { path: '/shoelace', clicks: ['"Size"'], repeated: ['3 × Size'] },
  { path: '/swagger', clicks: ['Find a pet', 'Try it out'] },
  { path: '/python/index.html' },
])('$path: every control has its role and name, and every text comes once', compare);

test.each(['functions', 'os'])('the long document %s.html is whole too', (name) =>
  compare({ path: `/python/library/${name}.html` }),
);
