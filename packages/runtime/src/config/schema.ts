import * as z from 'zod/mini';
import { policySchema } from './policy.ts';
import { secretSchema } from './secrets.ts';
import { flag, list, milliseconds, named, pixels, table, text, url } from './values.ts';

export const isRemote = (value: string): boolean =>
  value === 'chrome' || (/^(playwright\+wss?|grid\+https?|wss?|https?):\/\//.test(value) && URL.canParse(value));
export const REMOTE_FORMS =
  '"chrome", a CDP URL ("http://host:9222"), "playwright+ws://host:3000" or "grid+http://host:4444"';

function isValid(use: (value: string) => unknown): (value: string) => boolean {
  return (value) => {
    try {
      use(value);
      return true;
    } catch {
      // Intl and URL report a bad value only by throwing.
      return false;
    }
  };
}

const proxyServer = text(
  'a proxy URL, such as "http://host:3128" or "socks5://host:1080"',
  (value) =>
    /^((https?|socks[45]):\/\/)?[^\s/]+\/?$/.test(value) &&
    URL.canParse(value.includes('://') ? value : `http://${value}`),
);

const preset = z.partial(
  table({
    userAgent: text('one line of ASCII text', (value) => /^[ -~]+$/.test(value)),
    locale: text('a language tag, such as "en-GB"', isValid(Intl.getCanonicalLocales)),
    timezone: text(
      'an IANA time zone, such as "Europe/Warsaw"',
      (value) => /^[a-z]/i.test(value) && isValid((timeZone) => new Intl.DateTimeFormat('en', { timeZone }))(value),
    ),
    viewport: z.strictObject({ width: pixels, height: pixels }, 'a table, such as { width = 1280, height = 720 }'),
    headless: flag,
    executablePath: text(),
    args: list(text('a Chromium flag, such as "--mute-audio"', (value) => value.startsWith('-'))),
    extensions: list(),
    /** Whether pages may declare tools (WebMCP). A site can see that they may. */
    pageTools: flag,
    proxy: z.union(
      [
        proxyServer,
        table({
          server: proxyServer,
          bypass: z.optional(text()),
          username: z.optional(text()),
          password: z.optional(text()),
        }),
      ],
      'a proxy URL, or { server = "...", bypass = "...", username = "...", password = "..." }',
    ),
    timeout: milliseconds,
    remote: text(REMOTE_FORMS, isRemote),
  }),
);

const script = table({
  path: text(),
  label: z.optional(text()),
  alias: z.optional(text()),
  windowApi: z.optional(text()),
  quickStart: z.optional(text()),
});

const chatSite = table({
  url,
  input: text(),
  send: z.optional(text()),
  reply: text(),
  prompt: z.optional(text()),
  busy: z.optional(text()),
  sendMode: z.optional(z.literal('fill', '"fill"')),
  quietMs: z.optional(milliseconds),
});

/** What a config file may hold. The message of each check completes "KEY must be ...". */
export const configSchema = z.partial(
  table({
    version: z.literal(1, '1, the only format that this szkrabok reads. For a later one, upgrade szkrabok'),
    profile: text(),
    default: preset,
    preset: named(preset),
    scripts: z.partial(table({ baseUrl: url, registry: named(script) })),
    watch: z.partial(table({ paths: list(), debounce: milliseconds })),
    hooks: z.partial(table({ preBuild: text(), postInject: text() })),
    secrets: named(secretSchema),
    policy: policySchema,
    chat: z.partial(table({ sites: named(chatSite) })),
  }),
);

export type Config = z.infer<typeof configSchema>;
