/** Makes a job from what a client or a person has done, or from a program. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Call,
  type History,
  ignoreBecause,
  quote,
  type Result,
  saveFile,
  shorten,
  SzkrabokError,
  toUrl,
} from '@szkrabok/driver';
import { BY_PERSON, type Header, type Param, readHeader, writeHeader } from '../file/header.ts';
import { checkCode } from '../file/outline.ts';
import { findJob, foldersOf, nameOf } from '../file/store.ts';
import { draftOf } from './draft.ts';
import { withParams } from './params.ts';
import { refuse, type SaveRequest } from './request.ts';
import { hiderFor } from './secrets.ts';

/** Digits may be a code, in which a sign or a zero matters, so they are a number only if that is known. */
function typeOf(value: string, isNumber: boolean): Param['type'] {
  if (/^(true|false)$/.test(value)) return 'boolean';
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return 'date';
  if (/^\{\{\w+\}\}$/.test(value)) return 'secret';
  return isNumber ? 'number' : 'string';
}

/** Where the job is to go. It is checked before a person begins to record. */
export function fileFor(call: Call, name: string, { own, overwrite }: SaveRequest): string {
  const folders = foldersOf(call.cwd, call.options);
  const [mine, ofProject] = [folders.own, folders.project].map(
    (folder) => folder && join(folder, `${nameOf(name)}.js`),
  ) as [string, string?];
  // The person's own jobs run in every project, so an agent that has a project may not write one.
  if (ofProject && !call.options.shell && (own || existsSync(mine)))
    throw new SzkrabokError(
      'denied',
      `${mine} would be a job of the person's own. Choose another name, and save it in the project.`,
    );
  const file = own || !ofProject || existsSync(mine) ? mine : call.writable(ofProject);
  if (existsSync(file) && !overwrite)
    throw new SzkrabokError(
      'exists',
      `${file} exists. Choose another name, or ${call.options.shell ? 'add --overwrite' : 'set overwrite'}.`,
    );
  return file;
}

async function needsLogin(call: Call, site: string): Promise<boolean> {
  const tab = (await call.currentTab()) ?? undefined;
  const tabs = tab ? [tab, ...tab.browser.tabs()] : call.client.driver.browsers().flatMap((browser) => browser.tabs());
  const there = tabs.find(({ page, dialog }) => !dialog && URL.parse(page.url())?.origin === site);
  return (
    (await there
      ?.world()
      .then((world) => world.call('loginState'))
      .catch(ignoreBecause('it can be added by hand'))) === 'in'
  );
}

async function textOfJob(
  call: Call,
  name: string,
  request: SaveRequest,
  recorded: History | undefined,
): Promise<{ text: string; remarks: string[] }> {
  const { source, given, start, isUnproven, numbers = [], remarks } = await draftOf(call, request, recorded);
  const address = request.site === undefined ? start : toUrl(request.site);
  const origin = address?.startsWith('http')
    ? new URL(address).origin
    : refuse('Nothing says which site it is for. Begin it with goto() and a whole address, or give its site.');
  const undeclared = new Set<string>();
  const hide = hiderFor(call, recorded ?? call.client.history, undeclared);
  const secret = Object.keys(given).find((each) => hide(given[each] ?? '') !== given[each]);
  if (secret) refuse(`The value of ${secret} is a password. Leave it out, and the job gets a placeholder for it.`);
  const { code, used, ...rewritten } = withParams(source, { given, origin, hide });
  remarks.push(...rewritten.remarks);
  const unused = Object.keys(given).find((each) => !used.includes(each));
  if (unused)
    refuse(
      `The value of ${unused}, ${quote(given[unused] ?? '')}, occurs nowhere in it. Give the value just as it was used. The task was taken to be:\n${shorten(code, 600)}`,
    );
  const params = [...new Set([...Object.keys(given), ...used])].map((each) => ({
    name: each,
    type: typeOf(given[each] ?? '', typeof request.params?.[each] === 'number' || numbers.includes(given[each])),
  }));
  const login = request.login ?? ((await needsLogin(call, origin)) ? BY_PERSON : undefined);
  const header: Header = {
    description: request.description ?? name.replace(/[-_]+/g, ' ').replace(/^./, (first) => first.toUpperCase()),
    site: origin,
    login,
    params,
    isUnproven,
  };
  for (const secret of undeclared)
    remarks.push(
      `It types {{${secret}}}. Add ${secret} = ${secret.startsWith('CODE') ? '{ totp = "VARIABLE_WITH_THE_SEED" }' : '"SOME_ENVIRONMENT_VARIABLE"'} under [secrets].`,
    );
  if (code.includes('>> nth='))
    remarks.push('Nothing but its position tells one of its elements from others. Give that one a better target.');
  return { text: `${writeHeader(header)}${code}\n`, remarks };
}

/** `recorded` are a person's steps, in place of the client's. */
export async function saveJob(call: Call, given: string, request: SaveRequest, recorded?: History): Promise<Result> {
  const [name, file] = [nameOf(given), fileFor(call, given, request)];
  if (request.login !== undefined && request.login !== BY_PERSON)
    findJob(foldersOf(call.cwd, call.options), request.login);
  const { code = '' } = request;
  const hide = hiderFor(call, call.client.history, new Set());
  const { text, remarks } = readHeader(code, 'The code')
    ? { text: withParams(code, { given: {}, origin: 'none:', hide }).code, remarks: [] }
    : await textOfJob(call, name, request, recorded);
  const header = readHeader(text, file) as Header;
  checkCode({ ...header, code: text, file: 'The job' });
  await saveFile(file, text);
  return {
    text: [`Saved ${file}`, text.trimEnd(), ...remarks].join('\n'),
    data: { name, path: file, code: text, params: header.params, remarks },
  };
}
