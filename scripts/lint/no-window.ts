import type { Rule } from 'eslint';

const STARTS = 'CallExpression[callee.name=/^(spawn|fork|execFile)(Sync)?$/]';

/** The keeper has no console, so Windows would open a window for each program that it starts. */
export const noWindow: Rule.RuleModule = {
  meta: {
    type: 'problem',
    schema: [],
    messages: { window: 'Give it windowsHide: true, or on Windows a console window opens.' },
  },
  create: (context) => ({
    [`${STARTS}:not(:has(Property[key.name="windowsHide"][value.value=true]))`]: (node: Rule.Node) =>
      context.report({ node, messageId: 'window' }),
  }),
};
