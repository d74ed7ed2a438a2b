import { cursor, definePageOperation, resolve, target } from '@szkrabok/driver';

export const audit = definePageOperation({
  name: 'browser_audit',
  description:
    'Check the accessibility of the page or a target, with axe-core. Findings come worst first, each with refs and a fix.',
  input: { target: target.optional(), cursor },
  help: { target: 'check only this element and what is inside it' },
  effect: 'read',
  feed: { did: "Checked the page's accessibility", tried: "check the page's accessibility" },
  command: { name: 'audit', positional: ['target'], examples: ['szkrabok audit', 'szkrabok audit form'] },
  async run(tab, { target, cursor }) {
    if (cursor) return tab.client.cursors.follow(cursor);
    const place = target === undefined ? undefined : await resolve(tab, target, 'looks');
    return (await import('../debug/audit.ts')).auditPage(tab, place);
  },
});
