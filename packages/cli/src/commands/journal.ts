import { shorten } from '@szkrabok/driver';
import { authorOf, type Entry, journalOf, outcomeOf } from '@szkrabok/writes';
import { type Command, InvalidArgumentError } from 'commander';
import { examples, GROUPS } from '../help.ts';
import type { Shell } from '../shell.ts';

const UNIT_MS = { s: 1e3, m: 6e4, h: 36e5, d: 864e5, w: 6048e5 };
const LONGEST_VALUE = 60;

function parseSince(text: string): number {
  const [, count, unit] = /^(\d+(?:\.\d+)?) ?(s|m|h|d|w)(?:ec|econd|in|inute|our|ay|eek)?s?$/.exec(text) ?? [];
  if (unit) return Date.now() - Number(count) * UNIT_MS[unit as 's'];
  // A date alone would be read as UTC, and a date with a time as local time.
  const time = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text.length === 10 ? `${text}T00:00` : text) : NaN;
  if (Number.isNaN(time))
    throw new InvalidArgumentError(
      'Give an age such as 30m, 2h or 7d, or a time such as 2027-01-31 or "2027-01-31 14:00".',
    );
  return time;
}

function parseSite(text: string): URL {
  const site = URL.parse(text.includes('://') ? text : `http://${text}`);
  if (!site) throw new InvalidArgumentError('Give a host, such as shop.example or localhost:3000.');
  return site;
}

function isOn(site: URL, { url }: Entry): boolean {
  const { hostname = '', port } = URL.parse(url) ?? {};
  return `.${hostname}`.endsWith(`.${site.hostname}`) && (!site.port || site.port === port);
}

function linesOf(entry: Entry): string[] {
  const { time, action, method, url, fields, outcome } = entry;
  const values = fields.map(([name, value]) => `${name}=${JSON.stringify(shorten(value, LONGEST_VALUE))}`);
  return [
    // This locale writes local time as ISO 8601 does.
    `${new Date(time).toLocaleString('sv')}  ${authorOf(entry)}  ${action}`,
    `  ${outcome === 'sent' ? 'Sent' : 'Not sent'}: ${method} ${url} (${outcomeOf(entry)})`,
    ...(values.length > 0 ? [`  ${values.join(' ')}`] : []),
  ].map((line) => line.replace(/\p{Cc}/gu, ' '));
}

export function addJournal(program: Command, shell: Shell): void {
  program
    .command('journal')
    .helpGroup(GROUPS.setup)
    .description('Show what agents and jobs have written, or tried to, oldest first.')
    .option('--since <time>', 'only from this time on: an age such as 2h, or a date', parseSince)
    .option('--site <host>', 'only writes to this host and its subdomains', parseSite)
    .addHelpText(
      'after',
      examples('szkrabok journal --since 2h', 'szkrabok journal --profile work --site shop.example --json'),
    )
    .action(async ({ since = 0, site }: { since?: number; site?: URL }) => {
      const profile = await shell.profile();
      const all = journalOf(profile).read();
      const entries = all.filter((entry) => Date.parse(entry.time) >= since && (!site || isOn(site, entry)));
      shell.print({ text: entries.flatMap(linesOf).join('\n'), data: { profile, entries } });
      if (entries.length === 0)
        shell.note(
          all.length > 0
            ? `None of the ${all.length} entries of "${profile}" matches.`
            : `The journal of "${profile}" is empty.`,
        );
    });
}
