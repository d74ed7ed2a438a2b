import { expect, test } from 'vitest';
import { commandsUnder, createCli } from './command-line.ts';

// What the command line adds by itself about an argument's form says nothing of its meaning.
const FORM = /KEY=VALUE|JSON|repeatable|- reads stdin|pairs of \w+ and \w+|\bor\b|[,; ]/g;

test('every flag and argument says what it is for', () => {
  const lacking = commandsUnder(createCli()).flatMap((command) =>
    [...command.options.filter(({ hidden }) => !hidden), ...command.registeredArguments]
      .filter(({ description }) => description.replace(FORM, '') === '')
      .map((each) => `${command.name()} ${each.long ?? each.name()}`),
  );
  expect(lacking).toEqual([]);
});
