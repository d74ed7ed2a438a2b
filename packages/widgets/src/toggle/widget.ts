/** Setting a checkbox, a switch or a radio button. */
import { clickOn, type Place, quote, ready, shorten, type Tab } from '@szkrabok/driver';
import { SzkrabokError } from '@szkrabok/runtime/admin';
import { type Entered, overFrames, unlessLeft } from '../field/entry.ts';
import type { Field } from '../field/page/fields.ts';
import type { Widget } from '../field/widget.ts';

const FRAMES = 20;

async function setToggle(tab: Tab, place: Place, field: Field, value: string): Promise<Entered> {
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
  if (!(await isSet()) && !(await overFrames(tab, world, FRAMES, isSet))) {
    const hint =
      field.type === 'radio' && !wanted
        ? 'Set another radio button of its group to "true".'
        : 'The page undid the click.';
    throw new SzkrabokError('not_taken', `${element.label} is still ${state}. ${hint}`);
  }
  tab.record({ kind: wanted ? 'check' : 'uncheck', on: element.name });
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

export const toggle: Widget = { matches: ({ checked }) => checked !== undefined, set: setToggle };
