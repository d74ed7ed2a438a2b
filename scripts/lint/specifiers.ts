import type { Rule } from 'eslint';

/** The string that a node spells. Of a template that is the fixed start, which is enough to name a package. */
export function spelled(node: Rule.Node): string | undefined {
  if (node.type === 'Literal' && typeof node.value === 'string') return node.value;
  return node.type === 'TemplateLiteral' ? node.quasis[0]?.value.cooked || undefined : undefined;
}

const SPECIFIERS = [
  ':matches(ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression, TSImportType) > .source',
  'TSExternalModuleReference > .expression',
  'CallExpression[callee.name=/^(require|.+Require)$/][callee.name!="createRequire"] > .arguments:first-child',
  'CallExpression[callee.callee.name="createRequire"] > .arguments:first-child',
];

/** Visits each module that a file names, in whichever way it does so. */
export function onSpecifier(visit: (specifier: string, node: Rule.Node) => void): Rule.RuleListener {
  const listener = (node: Rule.Node): void => {
    const specifier = spelled(node);
    if (specifier !== undefined) visit(specifier, node);
  };
  return Object.fromEntries(SPECIFIERS.map((selector) => [selector, listener]));
}
