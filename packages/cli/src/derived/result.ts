import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Operation, Result } from '@szkrabok/driver';
import { profilePaths } from '@szkrabok/runtime/admin';
import type { Invocation } from '../invocation.ts';

/** A terminal cannot show an image, so it is saved in the profile's downloads, not in the working folder. */
async function saveImages(images: NonNullable<Result['images']>, profile: string): Promise<string[]> {
  const { downloads } = profilePaths(profile);
  await mkdir(downloads, { recursive: true, mode: 0o700 });
  const stamp = new Date().toISOString().replace(/\D/g, '');
  return Promise.all(
    images.map(async ({ data, mimeType }, index) => {
      const file = join(downloads, `screenshot-${stamp}-${index + 1}.${mimeType.split('/')[1]}`);
      await writeFile(file, data, { encoding: 'base64', mode: 0o600 });
      return file;
    }),
  );
}

export async function printResult(
  operation: Operation,
  { text, data, images, notices = [] }: Result,
  invocation: Invocation,
): Promise<void> {
  const { prints } = operation.command;
  if (prints !== undefined || invocation.options.json) for (const notice of notices) invocation.note(notice);
  if (images?.length && data.path === undefined) {
    const files = await saveImages(images, await invocation.profile());
    return invocation.print({
      text: [text, ...files].filter(Boolean).join('\n'),
      data: { ...data, path: files[0], files },
    });
  }
  invocation.print({ text: prints === undefined ? text : `${data[prints] ?? ''}\n`, data });
}
