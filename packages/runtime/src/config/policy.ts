/** The [policy] table. The person's own is a floor: a project's can only add limits to it. */
import * as z from 'zod/mini';
import { parseRequestPattern } from './request-pattern.ts';
import { flag, list, named, origins, table, text } from './values.ts';

/** From the weakest to the strictest. */
export const WRITE_MODES = ['allow', 'ask', 'deny'] as const;
export type WriteMode = (typeof WRITE_MODES)[number];

const httpsOrigin = text(
  'one https origin with no path and no *, such as "https://localhost:8443"',
  (value) => /^https:\/\/[^\s/?#@*]+\/?$/i.test(value) && URL.canParse(value),
);
const request = text(
  'a method and an address, such as "POST shop.example/search" or "POST shop.example/api?action=list"',
  (value) => parseRequestPattern(value) !== undefined,
);

const limits = {
  allow: origins,
  deny: origins,
  writes: z.enum(WRITE_MODES, '"allow", "ask" or "deny"'),
  harmless: list(request),
};

export const policySchema = z.partial(
  table({
    ...limits,
    folders: list(),
    fileUrls: flag,
    showLogins: flag,
    allowUntrusted: list(httpsOrigin),
    profiles: named(z.partial(table(limits))),
  }),
);

export type WrittenPolicy = z.infer<typeof policySchema>;

export interface Policy extends Required<Omit<WrittenPolicy, 'profiles'>> {
  /** What the person's own config says, and where that is. A project's `allow` and `harmless` do not widen these. */
  own: Pick<Policy, 'allow' | 'writes' | 'harmless'> & { file: string };
}

/** A profile's table replaces `allow` and `writes`, and adds to the other two lists. */
function inProfile({ profiles = {}, ...general }: WrittenPolicy, profile: string | undefined): WrittenPolicy {
  const special = Object.entries(profiles).find(([name]) => name.normalize() === profile)?.[1];
  const both = (key: 'deny' | 'harmless'): string[] => [...(general[key] ?? []), ...(special?.[key] ?? [])];
  return { ...general, ...special, deny: both('deny'), harmless: both('harmless') };
}

export function policyOf(written: Record<'own' | 'project', WrittenPolicy>, file: string, profile?: string): Policy {
  const [own, project] = [inProfile(written.own, profile), inProfile(written.project, profile)];
  const { allow = [], writes = 'allow', harmless = [] } = own;
  const both = (key: 'deny' | 'harmless'): string[] => [...new Set([...(own[key] ?? []), ...(project[key] ?? [])])];
  const isOn = (key: 'fileUrls' | 'showLogins'): boolean => own[key] !== false && (project[key] ?? own[key] ?? false);
  return {
    allow: project.allow ?? allow,
    deny: both('deny'),
    writes: WRITE_MODES.findLast((mode) => mode === writes || mode === project.writes) ?? writes,
    harmless: both('harmless'),
    folders: project.folders ?? own.folders ?? [],
    fileUrls: isOn('fileUrls'),
    showLogins: isOn('showLogins'),
    allowUntrusted: project.allowUntrusted ?? own.allowUntrusted ?? [],
    own: { allow, writes, harmless, file },
  };
}
