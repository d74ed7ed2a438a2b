import { describe, expect, test } from 'vitest';
import { shareRoles } from '../src/client/controls.ts';
import { asNamed } from '../src/client/named-target.ts';
import { SeenScreens } from '../src/client/seen-screens.ts';

const links = (from: number, ...names: string[]) => names.map((name, index) => `link "${name}" [e${from + index}]`);

describe('a run of controls', () => {
  test('says its role once, on one line or several', () => {
    const short = ['link "A" [e1], "B" [e2], "C" [e3]'];
    expect(shareRoles(links(1, 'A', 'B', 'C'))).toEqual(short);
    expect(shareRoles([links(1, 'A', 'B', 'C').join(' ')])).toEqual(short);
  });

  test('keeps states, and leaves pairs and fields as they are', () => {
    expect(shareRoles(['+ tab "A" [e1] (selected)', '+ tab "B" [e2]', '+ tab "C" [e3]'])).toEqual([
      '+ tab "A" [e1] (selected), "B" [e2], "C" [e3]',
    ]);
    const others = [...links(1, 'A', 'B'), 'textbox "X" [e3]', 'textbox "Y" [e4]', 'textbox "Z" [e5]'];
    expect(shareRoles(others)).toEqual(others);
  });
});

describe('folding what a client has seen', () => {
  const menu = (from: number) => links(from, 'Dashboard', 'Issues', 'Pull requests', 'Milestones', 'Explore');
  const afterHome = () => {
    const screens = new SeenScreens();
    screens.remember('http://site/', 'Home - Forge', [...menu(1), '# Home'], 0);
    return screens;
  };

  test('a menu under new refs becomes one line', () => {
    expect(afterHome().fold('http://site/a', [...menu(11), '# A'], 1)).toEqual({
      lines: ['(as before: "Dashboard" … "Explore")', '# A'],
      hidden: menu(11),
    });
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
    const form = [...menu(1), 'alert Wrong password', 'textbox "Password" [e6]', 'button "Sign in" [e7]'];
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
