import { describe, expect, test } from 'vitest';
import { SeenScreens } from '../src/client/seen-screens.ts';
import type { Line, LinePart } from '../src/lines/line.ts';
import { writeLines } from '../src/lines/wording.ts';
import { asNamed } from '../src/target/named-target.ts';

const control = (role: string, name: string, id: number, more = {}) => ({ role, name, id, ref: `e${id}`, ...more });
const line = (...parts: LinePart[]): Line => ({ parts });
const links = (from: number, ...names: string[]) =>
  names.map((name, index) => line(control('link', name, from + index)));
const heading = (text: string) => line({ note: 'heading', level: 1 }, { text });

describe('a run of controls', () => {
  test('says its role once, on one line or several', () => {
    const short = ['link "A" [e1], "B" [e2], "C" [e3]'];
    expect(writeLines(links(1, 'A', 'B', 'C'))).toEqual(short);
    expect(writeLines([line(...links(1, 'A', 'B', 'C').flatMap(({ parts }) => parts))])).toEqual(short);
  });

  test('keeps states, and leaves pairs and fields as they are', () => {
    const tabs = [control('tab', 'A', 1, { states: ['selected'] }), control('tab', 'B', 2), control('tab', 'C', 3)];
    expect(writeLines(tabs.map((tab) => ({ parts: [tab], change: 'added' })))).toEqual([
      '+ tab "A" [e1] (selected), "B" [e2], "C" [e3]',
    ]);
    const fields = ['X', 'Y', 'Z'].map((name, index) => line(control('textbox', name, 3 + index)));
    expect(writeLines([...links(1, 'A', 'B'), ...fields])).toEqual([
      'link "A" [e1]',
      'link "B" [e2]',
      'textbox "X" [e3]',
      'textbox "Y" [e4]',
      'textbox "Z" [e5]',
    ]);
  });
});

describe('folding what a client has seen', () => {
  const menu = (from: number) => links(from, 'Dashboard', 'Issues', 'Pull requests', 'Milestones', 'Explore');
  const afterHome = () => {
    const screens = new SeenScreens();
    screens.remember('http://site/', 'Home - Forge', [...menu(1), heading('Home')], 0);
    return screens;
  };

  test('a menu under new refs becomes one line', () => {
    const { lines, hidden } = afterHome().fold('http://site/a', [...menu(11), heading('A')], 1);
    expect(writeLines(lines)).toEqual(['(as before: "Dashboard" … "Explore")', '# A']);
    expect(hidden).toEqual(menu(11));
  });

  test.each([
    ['another site', 'http://other/a', 1],
    ['the same page loaded again', 'http://site/', 1],
    ['an hour later', 'http://site/a', 3_600_000],
  ])('nothing is folded for %s', (_, url, now) => {
    expect(afterHome().fold(url, menu(11), now).lines).toEqual(menu(11));
  });

  test("a heading drops the site's name and origin, until the client has been elsewhere", () => {
    expect(afterHome().shorten('Bugs - ada - Forge', 'http://site/bugs?q', 1)).toEqual({
      title: 'Bugs - ada',
      url: '/bugs?q',
    });
    const elsewhere = { title: 'Bugs - Forge', url: 'http://site.example/bugs' };
    expect(afterHome().shorten(elsewhere.title, elsewhere.url, 1)).toEqual(elsewhere);
  });

  test('alerts and fields are always shown', () => {
    const screens = new SeenScreens();
    const form = [
      ...menu(1),
      line({ role: 'alert' }, { text: 'Wrong password' }),
      line(control('textbox', 'Password', 6)),
      line(control('button', 'Sign in', 7)),
    ];
    screens.remember('http://site/a', '', form, 0);
    expect(screens.fold('http://site/b', form, 1).lines.slice(1)).toEqual(form.slice(5));
  });
});

test.each([
  ['button "Save"', { role: 'button', name: 'Save' }],
  [String.raw`link 'Ada\'s  page'`, { role: 'link', name: "Ada's page" }],
  ['button "Delete" in row "Buy milk"', { role: 'button', name: 'Delete', within: 'Buy milk' }],
  ['input[name="q"]', undefined],
  ['text="Save"', undefined],
])('the target %s', (target, wanted) => {
  expect(asNamed(target)).toEqual(wanted);
});
