/** Puts a value into a field of any kind, and checks that the field took it. */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { shorten } from '../calls/cap.ts';
import { hasCode } from '../calls/errors.ts';
import { SECRET_NAME, secretNamed, withSecrets } from '../guards/secrets.ts';
import type { Field } from '../page/fields.ts';
import { quote } from '../page/markup.ts';
import type { Tab } from '../tab/tab.ts';
import { listensFor } from '../world/listeners.ts';
import type { Place } from '../world/refs.ts';
import { perform, type Ready, ready } from './act.ts';
import { chooseFromList, chooseOptions } from './choose.ts';
import { clickOn } from './click.ts';
import { literal } from './trail.ts';

const FORMATS: Record<string, string> = {
  date: '2025-12-31',
  time: '23:59',
  'datetime-local': '2025-12-31T23:59',
  month: '2025-12',
  week: '2025-W52',
  color: '#ff8800',
  number: '12.5',
  range: 'a number within its range and on its steps',
};

export interface Entry {
  element: Ready;
  field: Field;
}

/** Finds the field at a target, and waits a moment for it to be usable. */
export async function entryAt(tab: Tab, place: Place, choosing = false): Promise<Entry> {
  const field = await place.world.call('inspectField', place.id, choosing);
  const clicked = field.kind === 'toggle' || field.kind === 'list';
  // A restyled <select> is hidden behind the widget that was aimed at.
  const element = await ready(
    tab,
    { world: place.world, id: clicked ? place.id : field.id },
    clicked ? 'pointer' : 'keyboard',
  );
  return { element, field };
}

/** The field after the action, or undefined if the page has replaced it meanwhile. */
export const fieldNow = ({ element, field }: Entry): Promise<Field | undefined> =>
  element.world
    .call('inspectField', field.id)
    .catch((error: unknown) =>
      hasCode(error, 'dead_ref', 'document_gone') ? undefined : Promise.reject(error as Error),
    );

/** Pages add and drop spaces, dashes and brackets as they format what is typed. */
const essence = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();

/** The text as a spec would write it, with secrets read from the environment. */
function codeFor(tab: Tab, text: string, password: boolean): string {
  const { trail } = tab.client;
  if (!trail) return '';
  const parts = text.split(SECRET_NAME).map((part, index) => {
    const secret = index % 2 === 1 ? secretNamed(tab.call, part) : undefined;
    return secret ? trail.variable(secret.env) : { text: index % 2 === 1 ? `{{${part}}}` : part };
  });
  const secret = password || tab.session.masker.text(text) !== text;
  if (secret && parts.some((part) => typeof part !== 'string' && part.text))
    return trail.password(withSecrets(tab.call, text, tab.page.url(), false));
  if (parts.every((part) => typeof part !== 'string')) return literal(text);
  return parts.flatMap((part) => (typeof part === 'string' ? part : part.text ? literal(part.text) : [])).join(' + ');
}

/** Whether the input works from the keys themselves, as older search boxes and input masks do. */
async function needsKeys({ element: { world }, field }: Entry, value: string): Promise<boolean> {
  if (!/^(text|search|tel|email|url)$/.test(field.type) || !/^[^\r\n\t]{1,100}$/.test(value)) return false;
  return listensFor({ world, id: field.id }, 'keyup', 'keypress');
}

/** `verbatim` types `{{NAME}}` as it stands, for text that is not the caller's own. */
export async function enterText(tab: Tab, entry: Entry, text: string, verbatim = false): Promise<void> {
  const { element, field } = entry;
  if (field.kind !== 'text' && field.kind !== 'editor') {
    const instead = {
      select: 'interact_select',
      list: 'interact_select',
      file: 'interact_upload',
      slider: 'interact_press',
    }[field.kind as string];
    throw new SzkrabokError(
      'wrong_target',
      `${element.label} takes no text. Use ${instead ?? 'interact_click'}, or aim at a textbox.`,
    );
  }
  if (field.readonly)
    throw new SzkrabokError('blocked', `${element.label} is read-only. If it opens a picker, click it.`);
  const value = verbatim ? text : withSecrets(tab.call, text, field.origin, field.password);
  if (field.password) tab.session.masker.add(value);
  const format = FORMATS[field.type];
  if (format && !(await element.world.call('accepts', field.id, value.trim())))
    throw new SzkrabokError(
      'usage',
      `${element.label} does not take ${quote(shorten(text, 60))}. It wants ${field.type === 'range' ? '' : 'the form '}${format}.`,
    );
  const [byKeys] = await Promise.all([needsKeys(entry, value), element.world.call('expectEntry', field.id, value)]);
  await perform(tab, element, async (locator, { timeout, signal }) => {
    if (byKeys) return locator.clear({ timeout, signal }).then(() => locator.pressSequentially(value, { signal }));
    if (field.kind === 'text') return locator.fill(value, { timeout, signal });
    // An editor that draws only part of its document knows what "all" is; the DOM's selection does not.
    await locator.press('ControlOrMeta+a', { timeout, signal });
    if (!value) return tab.page.keyboard.press('Backspace');
    if (!(await element.world.call('paste', field.id, value))) await tab.page.keyboard.insertText(value);
  });

  const holds = (await fieldNow(entry))?.content ?? value;
  // An editor may show only the end of a long text, or only the line that its caret is in.
  const took =
    essence(holds).includes(essence(value)) ||
    (field.kind === 'editor' &&
      holds !== field.content &&
      (value.length > 1_000 || holds === value.split('\n').at(-1)));
  if (!took || (value.trim() === '') !== (holds.trim() === '' || (value === '' && holds !== field.content))) {
    const shown = field.password ? `${holds.length} characters` : quote(shorten(holds, 200));
    throw new SzkrabokError(
      'not_taken',
      `${element.label} did not take the text: it holds ${shown}. The page limits or rewrites what goes there.`,
    );
  }
  const written = verbatim && !field.password ? literal(text) : codeFor(tab, text, field.password);
  const calls = byKeys ? ['clear()', `pressSequentially(${written})`] : [`fill(${written})`];
  tab.client.trail?.add(tab, ...calls.map((call) => `await ${element.code}.${call};`));
}

async function setToggle(tab: Tab, entry: Entry, value: string): Promise<void> {
  const { element, field } = entry;
  const wanted = /^(true|on|yes|checked|1)$/i.test(value.trim());
  if (!wanted && !/^(false|off|no|unchecked|0)$/i.test(value.trim())) {
    throw new SzkrabokError('usage', `${element.label} takes "true" or "false", not ${quote(shorten(value, 60))}.`);
  }
  await element.world.call('expectEntry', field.id, String(wanted));
  if (field.checked !== wanted) await clickOn(tab, element);
  const isSet = async (): Promise<boolean> => ((await fieldNow(entry))?.checked ?? wanted) === wanted;
  // A component may set its state a frame or two after the click.
  for (let frames = 0; !(await isSet()); frames++) {
    const hint =
      field.type === 'radio' ? 'Set another radio button of its group to "true".' : 'The page undid the click.';
    if (frames === 20)
      throw new SzkrabokError('not_taken', `${element.label} is still ${wanted ? 'unchecked' : 'checked'}. ${hint}`);
    await element.world.call('pulse');
  }
  tab.client.trail?.add(tab, `await ${element.code}.${wanted ? 'check' : 'uncheck'}();`);
}

export async function enterChoice(tab: Tab, entry: Entry, values: string[]): Promise<void> {
  const { kind } = entry.field;
  if (kind === 'select') return chooseOptions(tab, entry, values);
  if (kind === 'list' || entry.element.label.startsWith('combobox')) return chooseFromList(tab, entry, values);
  throw new SzkrabokError(
    'wrong_target',
    `${entry.element.label} has no options to select. Use ${kind === 'text' || kind === 'editor' ? 'interact_type' : 'interact_click'}.`,
  );
}

/** Enters a value in whatever way its field takes one. */
export function enterValue(tab: Tab, entry: Entry, value: string): Promise<void> {
  const { kind } = entry.field;
  if (kind === 'toggle') return setToggle(tab, entry, value);
  return kind === 'select' || kind === 'list' ? enterChoice(tab, entry, [value]) : enterText(tab, entry, value);
}
