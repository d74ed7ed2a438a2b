import { expect, test } from 'vitest';
import { answerIn, draftOf, tailOf, wasTaken } from '../src/report/exchange.ts';

/** A page in short: ">" starts a prompt, "!" ends the element that was last when the prompt was sent. */
function sightOf(page, rest = {}) {
  const entries = page
    .split(' ')
    .filter(Boolean)
    .map((word, start) => ({
      word,
      start,
      digest: word.replace('!', ''),
      wasLast: word.endsWith('!'),
      blank: word === '_',
      echoes: word.startsWith('>mine'),
    }));
  const prompts = entries.filter(({ word }) => word.startsWith('>'));
  return {
    prompts,
    replies: entries.filter((entry) => !prompts.includes(entry)),
    draft: draftOf(''),
    echoes: 0,
    ...rest,
  };
}

function flightAfter(page) {
  const { replies, prompts } = sightOf(page);
  return { TEXT: 'mine', REPLIES: tailOf(replies), PROMPTS: tailOf(prompts), ECHOES: 0 };
}

test.each([
  ['nothing new', 'a b', 'a b!', ''],
  ['an empty bubble', 'a', 'a! _', ''],
  ['several bubbles', 'a', 'a! b c', 'b c'],
  ['the same answer again', 'a', 'a! a', 'a'],
  ['the same answer again, redrawn', 'a', 'a a', 'a'],
  ['the previous answer changing', 'a b', 'a b2!', ''],
  ['the previous answer changing, redrawn', 'a b', 'a b2', ''],
  ['the previous answer changing after its twin', 'a a', 'a a2!', ''],
  ['old answers dropping off', 'a b', 'b! c', 'c'],
  ['old answers dropping off, with a repeat', 'a a', 'a! a', 'a'],
  ['history loading, elements reused', 'c', 'a! b c', ''],
  ['history loading', 'c', 'a b c', ''],
  ['history loading late into an empty page', '', '>old a >mine', ''],
  ['a late greeting', '', 'hello >mine a', 'a'],
  ['the person sending more', '>old a', '>old! a! >mine b >theirs c', 'b'],
])('the answer, given %s', (_, before, now, expected) => {
  expect(
    answerIn(sightOf(now), flightAfter(before))
      .map(({ digest }) => digest)
      .join(' '),
  ).toBe(expected);
});

test('it takes a new prompt on the page, or two lesser signs, to believe that the site took the text', () => {
  const taken = (page, rest) => wasTaken(sightOf(page, rest), flightAfter(''));
  const held = { draft: draftOf('mine') };
  expect([taken('>mine', held), taken('', { echoes: 1 }), taken('a'), taken('', { busy: true })]).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect([taken(''), taken('greeting', held), taken('', { ...held, echoes: 1 })]).toEqual([false, false, false]);
});
