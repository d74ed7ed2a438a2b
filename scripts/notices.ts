import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readManifest, ROOT } from './workspace.ts';

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

function notice(folder: string): string {
  const { name, version, license } = readManifest(folder) ?? {};
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (!license && texts.length === 0) throw new Error(`${name} states no licence, so it may not be bundled.`);
  return [`${name} ${version}${license ? ` (${license})` : ''}`, ...texts].join('\n\n');
}

/** The licences of the packages that these bundled files came from. */
export function thirdPartyNotices(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
  const notices = new Set([...folders].map((folder) => notice(resolve(ROOT, folder))));
  const sections = [
    'The files in this folder include code from these packages. The source of each is on npm, under its name and version.',
    ...[...notices].sort(),
  ];
  return `${sections.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
