import { definePageOperation, resolve, target } from '@szkrabok/driver';
import * as z from 'zod';
import { explainStyles } from '../styles/explain.ts';

/** CSS spells `backgroundColor` as `background-color`. A variable's name keeps its letter case. */
function asWritten(property: string): string {
  const name = property.trim().replace(/^var\((.*)\)$|:$/, '$1');
  return name.startsWith('--') ? name : name.replace(/(?<=[a-z])[A-Z]/g, '-$&').toLowerCase();
}

export const styles = definePageOperation({
  name: 'extract_styles',
  description:
    'Say why target looks as it does: the winning CSS with source lines, what that beat, and what clips, covers or hides it. property: all about one.',
  input: { target, property: z.string().min(1).max(200).optional() },
  help: { property: 'explain only this property or variable, in full' },
  effect: 'read',
  feed: { did: "Read an element's styles", tried: "read an element's styles" },
  reads: true,
  command: {
    name: 'styles',
    positional: ['target', 'property'],
    examples: [`szkrabok styles 'button "Pay"'`, 'szkrabok styles e4 background'],
  },
  async run(tab, { target, property }) {
    return explainStyles(tab, await resolve(tab, target, 'looks'), property && asWritten(property));
  },
});
