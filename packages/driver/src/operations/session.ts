import { deleteProfile, listProfiles, SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { goto, toUrl } from '../action/navigate.ts';
import { listTabs } from '../browser/tab-list.ts';
import { defineOperation } from '../client/operation.ts';

export const open = defineOperation({
  name: 'session_open',
  description:
    'Open a profile (a browser that keeps its logins) and make it current. Other tools open one by themselves.',
  input: { url: z.string().optional(), preset: z.string().optional(), headless: z.boolean().optional() },
  effect: 'write',
  listed: true,
  command: { name: 'open', positional: ['profile'] },
  whileTakenOver: ({ url }) => url === undefined,
  async run(call, { url, preset, headless }) {
    if (url !== undefined) call.checkUrl(toUrl(url));
    const { session } = await call.seat({
      ...(preset !== undefined && { preset }),
      ...(headless !== undefined && { headless }),
    });
    call.client.profile = session.profile;
    const how = call.options.shell ? 'log in through `szkrabok view`' : 'session_ask has the person log in';
    const opened = `Profile ${session.profile} is open (${session.headless ? `headless: ${how}` : 'with a window'}).`;
    const data = {
      profile: session.profile,
      preset: session.preset,
      headless: session.headless,
      cdpEndpoint: session.cdpEndpoint,
    };
    if (url === undefined)
      return {
        text: `${opened}\n${listTabs(await Promise.all(session.tabs().map((tab) => tab.summary())))}`.trim(),
        data,
      };
    const page = await goto(call, url);
    return { text: `${opened}\n${page.text}`, data: { ...page.data, ...data } };
  },
});

export const close = defineOperation({
  name: 'session_close',
  description: 'Close the profile, keeping its logins.',
  input: {},
  effect: 'destructive',
  listed: true,
  command: { name: 'close', positional: ['profile'] },
  async run(call) {
    const { client } = call;
    const profile = await call.profile();
    const { driver } = client;
    const session = driver.sessions().find((each) => each.profile === profile);
    client.leave(profile);
    if (client.profile === profile) client.profile = undefined;
    if (driver.options.onLeave) await driver.options.onLeave(call);
    else if (session?.seats.size === 0 || call.options.shell) await session?.close();
    const stillOpen = (await listProfiles(call.env)).some(({ name, open }) => name === profile && open);
    if (stillOpen)
      return {
        text: `Left profile ${profile}. Its browser stays open for the others who use it.`,
        data: { profile, closed: false },
      };
    return {
      text: session ? `Closed profile ${profile}. Its logins are kept.` : `Profile ${profile} is not open.`,
      data: { profile, closed: session !== undefined },
    };
  },
});

export const list = defineOperation({
  name: 'session_list',
  description: 'List profiles.',
  input: {},
  effect: 'read',
  listed: true,
  command: { name: 'session list' },
  async run(call) {
    const [profiles, current] = await Promise.all([listProfiles(), call.profile()]);
    const lines = profiles.map(
      ({ name, open, preset }) =>
        `${name}: ${open ? 'open' : 'closed'}, preset ${preset}${name === current ? ' (current)' : ''}`,
    );
    return { text: lines.join('\n') || 'No profiles yet. session_open makes one.', data: { profiles } };
  },
});

export const remove = defineOperation({
  name: 'session_delete',
  description: 'Delete a closed profile with its logins and downloads. The profile must be named.',
  input: {},
  effect: 'destructive',
  command: { name: 'session delete', positional: ['profile'] },
  async run(_call, args) {
    const { profile } = args as { profile?: string };
    if (profile === undefined)
      throw new SzkrabokError(
        'usage',
        'session_delete: "profile" is missing. It deletes only a profile that is named.',
      );
    await deleteProfile(profile);
    return { text: `Deleted profile ${profile}.`, data: { profile } };
  },
});

export const endpoint = defineOperation({
  name: 'session_endpoint',
  description: "Give the browser's CDP endpoint, for Playwright or another CDP client to connect to.",
  input: {},
  effect: 'read',
  command: { name: 'endpoint', positional: ['profile'] },
  async run(call) {
    const session = await call.session();
    // Nothing else here would notice a browser that has only just crashed.
    if (await session.hasEnded()) await session.closed;
    const { profile, cdpEndpoint } = await call.session();
    return { text: cdpEndpoint, data: { profile, cdpEndpoint } };
  },
});
