import { deleteProfile, listProfiles, SzkrabokError } from '@szkrabok/runtime/admin';
import * as z from 'zod';
import { goto, toUrl } from '../action/navigate.ts';
import { defineOperation } from '../client/operation.ts';
import { listTabs } from '../tab/tab-list.ts';

export const open = defineOperation({
  name: 'session_open',
  description:
    'Open a profile (a browser that keeps its logins) and make it current. Other tools open one by themselves.',
  input: { url: z.string().optional(), preset: z.string().optional(), headless: z.boolean().optional() },
  effect: 'destructive',
  feed: ({ url }, address) =>
    url === undefined
      ? { did: 'Opened the profile', tried: 'open the profile' }
      : { did: `Opened the profile at ${address}`, tried: `open ${url}` },
  onProfile: 'opens',
  standard: true,
  command: { name: 'open', positional: ['profile'], byHand: true },
  whileTakenOver: ({ url }) => url === undefined,
  async run(call, { url, preset, headless }) {
    if (url !== undefined) call.checkUrl(toUrl(url));
    const { browser } = await call.member({
      ...(preset !== undefined && { preset }),
      ...(headless !== undefined && { headless }),
    });
    call.client.profile = browser.profile;
    const how = call.options.shell ? 'log in through `szkrabok view`' : 'session_ask has the person log in';
    const opened = `Profile ${browser.profile} is open (${browser.headless ? `headless: ${how}` : 'with a window'}).`;
    const data = {
      profile: browser.profile,
      preset: browser.preset,
      headless: browser.headless,
      cdpEndpoint: browser.cdpEndpoint,
    };
    if (url === undefined)
      return {
        text: `${opened}\n${listTabs(await Promise.all(browser.tabs().map((tab) => tab.summary())))}`.trim(),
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
  feed: { did: 'Left the profile', tried: 'leave the profile' },
  onProfile: 'closes',
  standard: true,
  command: { name: 'close', positional: ['profile'], byHand: true },
  async run(call) {
    const { client } = call;
    const profile = await call.profile();
    const { driver } = client;
    const browser = driver.browsers().find((each) => each.profile === profile);
    client.leave(profile);
    if (client.profile === profile) client.profile = undefined;
    if (driver.options.onLeave) await driver.options.onLeave(call);
    else if (browser?.members.size === 0 || call.options.shell) await browser?.close();
    const stillOpen = (await listProfiles(call.env)).some(({ name, open }) => name === profile && open);
    if (stillOpen)
      return {
        text: `Left profile ${profile}. Its browser stays open for the others who use it.`,
        data: { profile, closed: false },
      };
    return {
      text: browser ? `Closed profile ${profile}. Its logins are kept.` : `Profile ${profile} is not open.`,
      data: { profile, closed: browser !== undefined },
    };
  },
});

export const list = defineOperation({
  name: 'session_list',
  description: 'List profiles.',
  input: {},
  effect: 'read',
  feed: { did: 'Listed the profiles', tried: 'list the profiles' },
  onProfile: 'stored',
  standard: true,
  command: { name: 'session list', byHand: true },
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
  feed: { did: 'Deleted the profile', tried: 'delete the profile' },
  onProfile: 'stored',
  optIn: 'family',
  command: { name: 'session delete', positional: ['profile'], byHand: true },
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
  feed: {
    did: 'Got the address at which programs connect to the browser',
    tried: 'get the address at which programs connect to the browser',
  },
  onProfile: 'other',
  command: { name: 'endpoint', positional: ['profile'], byHand: true },
  async run(call) {
    const browser = await call.browser();
    // Nothing else here would notice a browser that has only just crashed.
    if (await browser.hasEnded()) await browser.closed;
    const { profile, cdpEndpoint } = await call.browser();
    return { text: cdpEndpoint, data: { profile, cdpEndpoint } };
  },
});
