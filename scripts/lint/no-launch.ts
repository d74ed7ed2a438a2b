import type { Rule, Scope } from 'eslint';
import { spelled } from './specifiers.ts';

const BROWSER_TYPES = ['chromium', 'firefox', 'webkit', 'browserType'];

/** The name in `x.name`, `x['name']` or `{ name: y }`. */
function keyOf(node: Rule.Node): string {
  if (node.type !== 'MemberExpression' && node.type !== 'Property') return '';
  const key = (node.type === 'Property' ? node.key : node.property) as Rule.Node;
  return (key.type === 'Identifier' && !node.computed ? key.name : spelled(key)) ?? '';
}

function findDefinition(scope: Scope.Scope | null, name: string): Scope.Definition | undefined {
  return scope ? (scope.set.get(name)?.defs[0] ?? findDefinition(scope.upper, name)) : undefined;
}

export const noLaunch: Rule.RuleModule = {
  meta: {
    type: 'problem',
    schema: [],
    messages: { launch: 'Only runtime starts a browser. Call launch() from @szkrabok/runtime.' },
  },
  create(context) {
    /** Follows renamed imports and plain assignments back to one of Playwright's browser types. */
    function isBrowserType(node: Rule.Node, seen = new Set<Rule.Node>()): boolean {
      if (seen.has(node)) return false;
      if (node.type === 'CallExpression') return keyOf(node.callee as Rule.Node) === 'browserType';
      if (node.type !== 'Identifier') return BROWSER_TYPES.includes(keyOf(node));
      if (BROWSER_TYPES.includes(node.name)) return true;
      const binding = (findDefinition(context.sourceCode.getScope(node), node.name)?.name as Rule.Node)?.parent;
      if (binding?.type === 'ImportSpecifier') {
        return binding.imported.type === 'Identifier' && BROWSER_TYPES.includes(binding.imported.name);
      }
      const origin = binding?.type === 'VariableDeclarator' ? binding.init : binding?.type === 'Property' && binding;
      return !!origin && isBrowserType(origin as Rule.Node, seen.add(node));
    }

    function check(node: Rule.Node, owner: unknown): void {
      const key = keyOf(node);
      const launches =
        key === 'launch' ? !!owner && isBrowserType(owner as Rule.Node) : /^launch(Pers|Server)/.test(key);
      if (launches) context.report({ node, messageId: 'launch' });
    }

    return {
      MemberExpression: (node) => check(node, node.object),
      'ObjectPattern > Property'(node: Rule.Node) {
        const declaration = node.parent?.parent;
        check(node, declaration?.type === 'VariableDeclarator' && declaration.init);
      },
    };
  },
};
