/** Setting a checkbox, a switch or a radio button. */
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { shorten } from '../base/cap.ts';
import type { Place } from '../browser/world.ts';
import type { Tab } from '../client/tab.ts';
import type { Field } from '../page/fields.ts';
import { quote } from '../page/markup.ts';
import { ready } from './act.ts';
import { clickOn } from './click.ts';
import { type Entered, unlessLeft } from './entry.ts';

const FRAMES = 20;

export async function setToggle(tab: Tab, place: Place, field: Field, value: string): Promise<Entered> {
  const { world } = place;
  const wanted = /^(true|on|yes|checked|1)$/i.test(value.trim());
  if (!wanted && !/^(false|off|no|unchecked|0)$/i.test(value.trim()))
    throw new SzkrabokError(
      'usage',
      `${await tab.label(place)} takes "true" or "false", not ${quote(shorten(value, 60))}.`,
    );
  const isSet = async (): Promise<boolean> =>
    ((await unlessLeft(tab, () => world.call('fieldNow', field.id)))?.checked ?? wanted) === wanted;
  // A box that is as wanted needs no click, so it may well be disabled.
  const element = await ready(tab, place, field.checked === wanted ? 'sight' : 'pointer');
  const state = wanted ? 'unchecked' : 'checked';
  await world.call('expectEntry', field.id, String(wanted));
  // An earlier field may have set it meanwhile.
  if (field.checked !== wanted && !(await isSet())) await clickOn(tab, element);
  // A component may set its state a frame or two after the click.
  for (let frames = 0; !(await isSet()); frames++) {
    const hint =
      field.type === 'radio' && !wanted
        ? 'Set another radio button of its group to "true".'
        : 'The page undid the click.';
    if (frames === FRAMES) throw new SzkrabokError('not_taken', `${element.label} is still ${state}. ${hint}`);
    await world.call('pulse');
  }
  tab.client.trail?.add(tab, `await ${element.code}.${wanted ? 'check' : 'uncheck'}();`);
  return {
    async check() {
      if (!(await isSet()))
        throw new SzkrabokError(
          'not_taken',
          `${element.label} is ${state} again: the page, or another field, set it back.`,
        );
    },
  };
}
