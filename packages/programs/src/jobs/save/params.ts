/** Puts `args.NAME` wherever a value occurs in a job's code, and a placeholder wherever a secret does. */
import { escapePattern, hasSelectorSyntax, quote } from '@szkrabok/driver';
import type { AnyNode } from 'acorn';
import MagicString from 'magic-string';
import { argumentsIn, calleeOf, codeOf, type Outline, outlineOf, spanOf, targetsOf, textOf } from '../file/outline.ts';
import { foldName } from '../input/table.ts';
import { type Given, refuse } from './request.ts';

interface Spelling {
  name: string;
  text: string;
  code: string;
}

/** A text in the code, and what it is used as. */
interface Use {
  node: AnyNode;
  text: string;
  as: 'text' | 'address' | 'target' | 'script';
  /** For a field's value, its label. */
  label?: string;
}

/** Such a value is as likely to be there by chance. */
export const isCommon = (value: string): boolean => value.length < 3 || /^(true|false|[\d.,]{1,4})$/.test(value);
const escaped = (text: string): string =>
  JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)|`|\$(?=\{)/g, (all, next?: string) => (next === '"' ? next : next ? all : `\\${all}`));

function usesIn({ paths, calls }: Outline): Use[] {
  const targets = new Set([...calls.values()].flatMap(targetsOf));
  return paths.flatMap((path): Use[] => {
    const [node, parent] = path.slice(-2).reverse() as [AnyNode, AnyNode?];
    const call = path.findLast((each) => each !== node && calls.get(each.start)?.node === each);
    const verb = calleeOf(call);
    const property = path.findLast((each) => each.type === 'Property');
    const isField =
      verb === 'fill' &&
      property !== undefined &&
      path[path.indexOf(property) - 1] === calls.get(call?.start ?? NaN)?.node.arguments[0];
    const isTyped = /^(type|select)$/.test(verb) && parent === call;
    if (targets.has(node)) return [{ node, text: textOf(node) ?? '', as: 'target' }];
    const isOther =
      node.type === 'Literal' && (node.regex !== undefined || (typeof node.value !== 'string' && (isField || isTyped)));
    const text = isOther
      ? (node.regex?.pattern ?? String(node.value))
      : node.type === 'TemplateElement'
        ? textOf(parent) === undefined
          ? node.value.cooked
          : undefined
        : node.type === 'Property'
          ? undefined
          : textOf(node);
    const isFixed =
      verb === 'press' ||
      (verb === 'rows' && property !== undefined) ||
      (verb === 'expect' && textOf(property) !== 'says');
    if (typeof text !== 'string' || isFixed) return [];
    const isScript =
      path.some((each) => calleeOf(each) === 'evaluate') || (node.type === 'Literal' && node.regex !== undefined);
    const label = isField
      ? (textOf(property) ?? '')
      : isTyped
        ? (textOf(calls.get(call?.start ?? NaN)?.node.arguments[0]) ?? '')
        : undefined;
    return [{ node, text, as: isScript ? 'script' : verb === 'goto' ? 'address' : 'text', label }];
  });
}

/** The ways in which an address may spell a value. */
function inAddress(name: string, value: string): Spelling[] {
  const encoded = (text: string, code: string): Spelling[] =>
    [encodeURIComponent(text), new URLSearchParams({ '': text }).toString().slice(1), text].map((each) => ({
      name,
      text: each,
      code: `encodeURIComponent(${code})`,
    }));
  const joined = [...'_-'].flatMap((mark) => [
    ...encoded(value.replaceAll(' ', mark), `args.${name}.replaceAll(' ', '${mark}')`),
    ...encoded(value.toLowerCase().replaceAll(' ', mark), `args.${name}.toLowerCase().replaceAll(' ', '${mark}')`),
  ]);
  const path = { name, text: encodeURI(value), code: `args.${name}.split('/').map(encodeURIComponent).join('/')` };
  return [...(value.includes('/') ? [path] : []), ...encoded(value, `args.${name}`), ...joined];
}

class Replacer {
  readonly used = new Set<string>();

  /** The parts of a template literal for the text, or undefined if no value occurs in it. */
  parts(text: string, spellings: Spelling[]): string | undefined {
    const longestFirst = spellings.map((each) => each.text).sort((a, b) => b.length - a.length);
    const pieces =
      spellings.length > 0
        ? text.split(
            new RegExp(
              `(?<![\\p{L}\\p{N}](?<!%[\\dA-F]{2}))(${longestFirst.map(escapePattern).join('|')})(?![\\p{L}\\p{N}])`,
              'u',
            ),
          )
        : [];
    if (pieces.length < 2) return undefined;
    const write = (piece: string): string => {
      const found = spellings.filter((each) => each.text === piece);
      const names = [...new Set(found.map(({ name }) => name))];
      if (names.length > 1)
        refuse(`${names.join(' and ')} have the same value, ${quote(piece)}. Do it once with different values.`);
      this.used.add(String(names[0]));
      return `\${${found[0]?.code}}`;
    };
    return pieces.map((piece, index) => (index % 2 === 0 ? escaped(piece) : write(piece))).join('');
  }

  /** A value that goes between a target's quotation marks has to be quoted itself. */
  target(text: string, spellings: Spelling[]): string | undefined {
    const pieces = text
      .replace(/^text=(?!["'/])(.*)$/s, (_, words: string) => `text=${JSON.stringify(words)}`)
      .split(/("(?:[^"\\]|\\.)*")/);
    if (pieces.length === 1 && !hasSelectorSyntax(text)) return this.parts(text, spellings);
    const written = pieces.map((piece, index) => {
      if (index % 2 === 0)
        return this.parts(
          piece,
          spellings.filter((each) => /^\d+$/.test(each.text)),
        );
      const inner = this.parts(piece.slice(1, -1).replace(/\\(.)/g, '$1'), spellings);
      return inner && `\${JSON.stringify(${expressionOf(inner)})}`;
    });
    return written.some(Boolean)
      ? written.map((each, index) => each ?? escaped(pieces[index] ?? '')).join('')
      : undefined;
  }
}

const expressionOf = (parts: string): string => /^\$\{(args\.[\p{L}\p{N}_]+)\}$/u.exec(parts)?.[1] ?? `\`${parts}\``;

/** The parameters that may stand in this place. One that is named like a field, or whose value is common, goes only into that field. */
function spellingsFor({ text, as, label, node }: Use, all: Use[], given: Given): Spelling[] {
  return Object.entries(given).flatMap(([name, value]) => {
    const fields = all.filter((use) => use.label !== undefined && use.text === value);
    const named = fields.filter((use) => foldName(use.label ?? '').includes(foldName(name)));
    const isShared = Object.values(given).filter((each) => each === value).length > 1;
    const own = named.length > 0 ? named : fields;
    if (isCommon(value) && own.length > 1)
      refuse(`${quote(value)} went into several fields. Name the parameter after its field, in place of ${name}.`);
    const isConfined = (isCommon(value) && fields.length > 0) || (isShared && named.length > 0);
    const isLabel = node.type === 'Property' && text !== value && !text.includes('"');
    if ((isConfined && !own.some((use) => use.node === node && use.label === label)) || isLabel) return [];
    return as === 'address' && text !== value ? inAddress(name, value) : [{ name, text: value, code: `args.${name}` }];
  });
}

export interface Rewriting {
  given: Given;
  /** Addresses on it become paths. */
  origin: string;
  /** Gives a text with placeholders for its secrets. `isPassword` says that all of it is one. */
  hide(text: string, isPassword: boolean): string;
}

export function withParams(
  source: string,
  { given, origin, hide }: Rewriting,
): { code: string; used: string[]; remarks: string[] } {
  const outline = outlineOf(source);
  const [code, replacer, uses] = [new MagicString(source), new Replacer(), usesIn(outline)];
  const [remarks, fixed] = [new Set<string>(), new Set<string>()];
  const passwords = [...outline.calls.values()].flatMap(({ verb, node }) =>
    verb === 'login' ? node.arguments.slice(node.arguments.length > 1 ? 1 : 0) : [],
  );
  for (const use of uses) {
    const { node, as, label = '' } = use;
    const hidden = hide(
      use.text,
      node.type === 'Literal' && (passwords.includes(node) || /^pass(word|phrase)\W*$/i.test(label)),
    );
    const text =
      as === 'address' && `${hidden}/`.startsWith(`${origin}/`)
        ? hidden.slice(origin.length).replace(/^(?!\/)|^(?=\/\/)/, hidden.startsWith(`${origin}//`) ? origin : '/')
        : hidden;
    const spellings = spellingsFor(use, uses, given);
    const parts = as === 'target' ? replacer.target(text, spellings) : replacer.parts(text, spellings);
    if (parts && as === 'target' && /\$\{args\./.test(parts))
      remarks.add(`Only a part of ${text} becomes a parameter. Check that the rest is the same for every row.`);
    if (!parts && label && node.type === 'Literal' && !text.includes('{{')) fixed.add(label);
    const isRegex = node.type === 'Literal' && node.regex !== undefined;
    const tested = isRegex && outline.paths.find((path) => path.at(-1) === node)?.at(-3);
    if (
      parts &&
      tested &&
      tested.type === 'CallExpression' &&
      /^\.test\(/.test(source.slice(node.end)) &&
      expressionOf(parts).startsWith('args.')
    ) {
      const subject = tested.arguments[0] as AnyNode;
      const fold = node.regex?.flags.includes('i') ? '.toLowerCase()' : '';
      code
        .update(tested.start, subject.start, 'String(')
        .update(subject.end, tested.end, `)${fold}.includes(${expressionOf(parts)}${fold})`);
    } else if (as === 'script' && (parts || hidden !== use.text))
      refuse(
        `A ${parts ? 'value' : 'secret'} occurs in a script or a regular expression, where it cannot be replaced safely. Save the job from code that ${parts ? 'reads args' : 'types it as {{NAME}}'}.`,
      );
    else if (node.type === 'TemplateElement' && (parts || text !== use.text))
      code.update(node.start, node.end, parts ?? escaped(text));
    else if (parts)
      code.update(...spanOf(node), node.type === 'Property' ? `[${expressionOf(parts)}]` : expressionOf(parts));
    else if (text !== use.text) code.update(...spanOf(node), codeOf(text));
  }
  if (fixed.size > 0 && replacer.used.size > 0)
    remarks.add(`These fields get the same value on every run: ${[...fixed].join(', ')}.`);
  return {
    code: code.toString(),
    used: [...new Set([...replacer.used, ...argumentsIn(outline)])],
    remarks: [...remarks],
  };
}
