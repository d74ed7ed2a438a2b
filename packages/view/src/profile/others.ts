import { ignoreBecause, within } from '@szkrabok/driver';
import { findKeepers, listProfiles } from '@szkrabok/runtime/admin';
import type { OtherProfile } from '../wire/to-viewer.ts';

const ANSWER_MS = 1_000;

async function waitsForPerson(profile: string): Promise<boolean> {
  const keepers = await findKeepers(profile);
  const asked = Promise.all(keepers.map((keeper) => keeper.request<boolean>('viewWaits')));
  const answers = await within(ANSWER_MS, asked).finally(() => keepers.forEach((keeper) => keeper.disconnect()));
  return Array.isArray(answers) && answers.includes(true);
}

export async function otherOpenProfiles(profile: string): Promise<OtherProfile[]> {
  const others = (await listProfiles()).filter(({ name, open }) => open && name !== profile);
  return Promise.all(
    others.map(async ({ name }) => {
      const waits = await within(ANSWER_MS, waitsForPerson(name)).catch(ignoreBecause('its keeper may be ending'));
      return { name, waits: waits === true };
    }),
  );
}
