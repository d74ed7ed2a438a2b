/** What a project's config may set only in a trusted folder. */
import type { Config } from './schema.ts';

type Preset = NonNullable<Config['default']>;
type Policy = NonNullable<Config['policy']>;

/** Every key is listed, so that adding a preset key fails to compile until it is classified here. */
const PRESET_NEEDS_TRUST: Record<keyof Preset, boolean> = {
  executablePath: true,
  args: true,
  extensions: true,
  proxy: true,
  // A remote browser is sent the profile's logins.
  remote: true,
  userAgent: false,
  locale: false,
  timezone: false,
  viewport: false,
  headless: false,
  pageTools: false,
  timeout: false,
};

/** Whether a project's value allows what the person's own does not. */
const LOOSENS: { [Key in keyof Policy]-?: (project: Policy, own: Policy) => boolean } = {
  // These can only add to the person's own limits.
  allow: () => false,
  deny: () => false,
  writes: () => false,
  harmless: () => false,
  profiles: () => false,
  folders: ({ folders }) => !!folders?.length,
  allowUntrusted: ({ allowUntrusted }) => !!allowUntrusted?.length,
  fileUrls: ({ fileUrls }, own) => !!fileUrls && !own.fileUrls,
  showLogins: ({ showLogins }, own) => !!showLogins && !own.showLogins,
};

/** The dotted names of the keys in `project` that need trust. `own` is the person's own config. */
export function keysThatNeedTrust(project: Config, own: Config): string[] {
  const named = (table: string, values: object = {}, needsTrust: (key: never) => boolean = () => true): string[] =>
    Object.keys(values).flatMap((key) => (needsTrust(key as never) ? `${table}.${key}` : []));
  const inPreset = (key: keyof Preset): boolean => PRESET_NEEDS_TRUST[key];
  return [
    ...named('default', project.default, inPreset),
    ...Object.entries(project.preset ?? {}).flatMap(([name, preset]) => named(`preset.${name}`, preset, inPreset)),
    ...named('hooks', project.hooks),
    ...named('secrets', project.secrets),
    ...named('policy', project.policy, (key: keyof Policy) => LOOSENS[key](project.policy ?? {}, own.policy ?? {})),
  ].map((key) => key.replace(/\p{C}/gu, '?'));
}
