/** Makes a job from what a client or a person has done, or from a program. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import {
  type Call,
  type History,
  holdsRef,
  ignoreBecause,
  quote,
  replaceTokens,
  type Result,
  saveFile,
  SzkrabokError,
  toUrl,
} from '@szkrabok/driver';
import { camelCase } from 'es-toolkit';
import { transcriptsOf } from '../../run/transcript.ts';
import { BY_PERSON, type Header, type Param, PARAM_NAME, readHeader, writeHeader } from '../file/header.ts';
import { argumentsIn, checkCode, outlineOf, targetsOf, textOf } from '../file/outline.ts';
import { findJob, foldersOf, nameOf } from '../file/store.ts';
import { foldName } from '../input/table.ts';
import { takeProgram } from './from-programs.ts';
import type { Line } from './lines.ts';
import { type Given, withParams } from './params.ts';
import { linesOf, recentLines } from './recent.ts';
import { type Known, stepsOf } from './success.ts';
import { tidy } from './tidy.ts';
import { writeLines } from './write-lines.ts';

export interface SaveRequest {
  params?: Record<string, string | number | boolean>;
  code?: string;
  description?: string;
  site?: string;
  login?: string;
  all?: boolean;
  own?: boolean;
  overwrite?: boolean;
}

const refuse = (why: string): never => {
  throw new SzkrabokError('usage', `The job was not saved. ${why}`);
};

function typeOf(value: string): Param['type'] {
  if (/^(true|false)$/.test(value)) return 'boolean';
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return 'date';
  if (/^\{\{\w+\}\}$/.test(value)) return 'secret';
  return /^-?(0|[1-9]\d{0,8})(\.\d+)?$/.test(value) ? 'number' : 'string';
}

const paramName = (name: string): string => (PARAM_NAME.test(name) ? name : camelCase(name));

export function givenIn({ params = {} }: SaveRequest): Given {
  const pairs = Object.entries(params).map(([key, value]) => {
    if (!PARAM_NAME.test(paramName(key))) refuse(`${quote(key)} cannot be a parameter's name. Begin it with a letter.`);
    if (String(value).trim() === '') refuse(`${key} has no value. Give the one that was used.`);
    return [paramName(key), String(value)];
  });
  return Object.fromEntries(pairs);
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

/** Replaces each secret by its name under [secrets], or else by a new name, which it notes in `undeclared`. */
function hiderFor(
  { client, settings }: Call,
  history: History | undefined,
  undeclared: Set<string>,
): (text: string, isPassword?: boolean) => string {
  const typed = new Map(history?.save().secrets);
  const names = new Map<string, string>();
  const placeholder = (value: string): string => {
    const stem = typed.get(value)?.includes('CODE') ? 'CODE' : 'PASSWORD';
    const name =
      names.get(value) ??
      [stem, ...Array.from({ length: 99 }, (_, at) => `${stem}_${at + 2}`)].find(
        (each) => !(each in settings.secrets) && !undeclared.has(each),
      );
    names.set(value, String(name));
    undeclared.add(String(name));
    return `{{${name}}}`;
  };
  return (text, isPassword) => {
    if (replaceTokens(text, () => '') !== text)
      refuse(
        'One of its addresses holds a token, which must not be written down and may not work twice. Reach that page by a click.',
      );
    const hidden = client.driver.masker.rewrite(text, ({ value, declared }) =>
      declared ? `{{${declared.name}}}` : placeholder(value),
    );
    return hidden === text && text && (isPassword || typed.has(text)) && !/^\{\{\w+\}\}$/.test(text)
      ? placeholder(text)
      : hidden;
  };
}

/** For a recording with no parameters: each field that the person has filled is one. */
function fieldsOf(lines: Line[]): Given {
  const given: Given = {};
  for (const { target, value, isSecret } of lines.flatMap(({ fields = [] }) => fields)) {
    const name = camelCase(/"(.*?)"/.exec(target)?.[1] ?? target).slice(0, 30);
    if (!isSecret && value !== '' && !Array.isArray(value) && PARAM_NAME.test(name)) given[name] ??= String(value);
  }
  return given;
}

interface Draft {
  source: string;
  given: Given;
  /** An address on its site. */
  start: string | undefined;
  isUnproven?: boolean;
  remarks: string[];
}

const startOf = ([first]: Line[]): string | undefined => {
  const step = first?.steps[0];
  return first?.verb === 'goto' && !first.code
    ? String(first.args[0])
    : (step?.gestures.find((gesture) => gesture.kind === 'goto')?.url ?? step?.url);
};

async function draftOfCode(call: Call, code: string, given: Given, known: Known): Promise<Draft> {
  const { client } = call;
  const ran = transcriptsOf(client).findLast(
    (each) => each.code.trim() === code.trim() && !each.fault && each.to !== Infinity,
  );
  const steps = client.history?.steps ?? [];
  if (ran) {
    const { from, line } = await takeProgram(ran, steps, known, true, async () => undefined);
    const lines = tidy([
      ...linesOf(stepsOf(steps, { from: ran.from, to: Math.min(from, ran.to) }), known),
      ...(line ? [line] : []),
    ]);
    if (startOf(lines)) return { source: writeLines(lines, known), given, start: startOf(lines), remarks: [] };
  }
  const calls = [...outlineOf(code).calls.values()];
  const ref = calls
    .flatMap(targetsOf)
    .map(textOf)
    .find((target) => holdsRef(target ?? ''));
  if (ref) refuse(`It uses the ref ${ref}, which lasts only as long as its page. Use a name or a selector.`);
  const first = calls.find(({ verb }) => verb === 'goto')?.node;
  const start =
    /https?:\/\/[^/'"`$\s]+/.exec(code.slice(first?.start ?? 0, first?.end ?? 0))?.[0] ??
    (await call.currentTab())?.page.url();
  return { source: code.trim(), given, start, isUnproven: !calls.some(({ verb }) => verb === 'expect'), remarks: [] };
}

async function draftOf(call: Call, request: SaveRequest, recorded: History | undefined): Promise<Draft> {
  const { client } = call;
  const hide = (text: string): string => client.driver.masker.rewrite(text, () => '*');
  const ofPrograms = transcriptsOf(client).flatMap(({ args }) => Object.entries(args));
  let given = givenIn(request);
  const knownOf = (): Known => ({ values: Object.values(given), hide });
  if (request.code !== undefined) return draftOfCode(call, request.code, given, knownOf());
  const uses = (lines: Line[]): string[] =>
    Object.entries(given).flatMap(([name, value]) => {
      const words = foldName(
        unescape(
          JSON.stringify(
            lines.map(({ args, options, fields, code }) => [
              args,
              options,
              fields?.map(({ target, value }) => [target, value]),
              code,
            ]),
          ),
        ).replace(/\\\w/g, ' '),
      );
      return words.includes(foldName(value)) || words.includes(foldName(`args.${name}`)) ? name : [];
    });
  const ofPerson = (steps: History['steps']): Line[] =>
    tidy(linesOf(steps, { values: Object.values(given), byPerson: true }));
  if (recorded && !request.params) given = fieldsOf(ofPerson(recorded.steps));
  const { lines, writesBefore = 0 } = recorded
    ? { lines: ofPerson(recorded.steps) }
    : await recentLines(client, knownOf(), uses, request.all === true);
  if (lines.every(({ verb, code }) => verb === 'goto' && !code))
    throw new SzkrabokError(
      'not_found',
      recorded
        ? 'Nothing was recorded. Do the task in the browser first.'
        : 'There is nothing to save yet. Do the task once, or give its code.',
    );
  const source = writeLines(lines, knownOf());
  for (const [name, value] of ofPrograms.reverse())
    if (argumentsIn(outlineOf(source)).includes(name)) given[name] ??= String(value);
  const all = call.options.shell ? '--all' : 'all: true';
  return {
    source,
    given,
    start: startOf(lines),
    remarks:
      writesBefore > 0
        ? [
            `Earlier steps, with ${writesBefore} write${writesBefore === 1 ? '' : 's'}, are left out. To keep them, use ${all}.`,
          ]
        : [],
  };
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
  const { source, given, start, isUnproven, remarks } = await draftOf(call, request, recorded);
  const address = request.site === undefined ? start : toUrl(request.site);
  const origin = address?.startsWith('http')
    ? new URL(address).origin
    : refuse('Nothing says which site it is for. Begin it with goto() and a whole address, or give its site.');
  const undeclared = new Set<string>();
  const { code, used } = withParams(source, {
    given,
    origin,
    hide: hiderFor(call, recorded ?? call.client.history, undeclared),
  });
  const unused = Object.keys(given).find((each) => !used.includes(each));
  if (unused)
    refuse(
      `The value of ${unused}, ${quote(given[unused] ?? '')}, occurs nowhere in it. Give the value just as it was used:\n${code}`,
    );
  const params = [...new Set([...Object.keys(given), ...used])].map((each) => ({
    name: each,
    type: typeOf(given[each] ?? ''),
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
    remarks.push(`It types {{${secret}}}. Add ${secret} = "SOME_ENVIRONMENT_VARIABLE" under [secrets].`);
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
