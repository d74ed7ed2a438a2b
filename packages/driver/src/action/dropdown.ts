/** Working a drawn dropdown as a person does: opening it, searching and scrolling its list, and closing it. */
import { hasCode } from '../base/errors.ts';
import type { World } from '../browser/world.ts';
import type { Tab } from '../client/tab.ts';
import { literal } from '../client/trail.ts';
import type { Listing } from '../page/dropdown.ts';
import type { Row } from '../page/list-rows.ts';
import { fadeInStep } from '../spec/gestures.ts';
import { carryOut, ready } from './act.ts';
import { CLICK } from './click.ts';
import { unlessLeft } from './entry.ts';
import { pressKey, typeKeys } from './keys.ts';
import { pick } from './options.ts';
import { isRequesting } from './recheck.ts';

/** How long each thing is waited for at most, in milliseconds. */
const LIMITS = { opening: 700, loading: 1_500, request: 8_000, closing: 350, scrolling: 25_000 };
/** A list with fewer rows may be only saying that it is loading. */
const FEW_ROWS = 2;
const GONE: Listing = { rows: [], search: undefined, expanded: false, moving: false };

export class Dropdown {
  /** Every row that was met, by its label. */
  readonly seen = new Map<string, Row>();
  private readonly tab: Tab;
  private readonly world: World;
  private readonly box: number;
  /** The search box, while it holds text of ours, and what it held before. */
  private searched: { id: number; held: string } | undefined;

  constructor(tab: Tab, world: World, box: number) {
    this.tab = tab;
    this.world = world;
    this.box = box;
  }

  async look(): Promise<Listing> {
    this.tab.call.signal.throwIfAborted();
    const listing = (await unlessLeft(this.tab, () => this.world.call('listing'))) ?? GONE;
    for (const row of listing.rows) this.seen.set(row.label, row);
    return listing;
  }

  /** Looks until the list is as wanted. The time counts from when the page last waited for a server or moved the list. */
  private async until(ms: number, enough: (listing: Listing) => unknown): Promise<Listing> {
    const began = performance.now();
    for (let active = began; ;) {
      const listing = await this.look();
      const now = performance.now();
      if (isRequesting(this.tab) || listing.moving) active = now;
      if (enough(listing) || now - active > ms || now - began > LIMITS.request) return listing;
    }
  }

  /** Waits for the list to finish coming or going. */
  atRest(): Promise<Listing> {
    return this.until(0, ({ moving }) => !moving);
  }

  private async clickBox(): Promise<void> {
    const box = await ready(this.tab, { world: this.world, id: this.box }, 'pointer');
    const shift = box.position ? { x: 0, y: 0 } : await this.world.call('dropdownSpot');
    const point = { x: box.point.x + shift.x, y: box.point.y + shift.y };
    await carryOut(this.tab, { ...box, point }, CLICK, () => undefined);
  }

  async open(): Promise<Listing> {
    const isOpen = ({ rows, expanded }: Listing): boolean => rows.length > 0 || expanded;
    let listing = await this.look();
    if (listing.rows.length > 0 && !listing.moving) return listing;
    if (listing.moving) listing = await this.atRest();
    if (listing.rows.length > 0) return listing;
    await this.clickBox();
    listing = await this.until(listing.search === undefined ? LIMITS.opening : 150, isOpen);
    if (isOpen(listing) || !(await unlessLeft(this.tab, () => this.world.call('closedByClick')))) return listing;
    await this.clickBox();
    return this.until(LIMITS.opening, isOpen);
  }

  private async search(id: number, text: string): Promise<void> {
    const { tab, world } = this;
    const locator = world.locator(id);
    const code = await tab.client.trail?.name(tab, { world, id });
    this.searched ??= { id, held: (await world.call('fieldNow', id))?.content ?? '' };
    await tab.shared.answered(locator.fill(text.slice(0, -1), { force: true, timeout: LIMITS.loading }));
    // Some lists filter on a key going up, and on nothing else.
    await typeKeys(tab, text.slice(-1));
    tab.client.trail?.add(
      tab,
      `await ${code}.fill('', { force: true });`,
      `await ${code}.pressSequentially(${literal(text)});`,
    );
  }

  /** Takes our text out of the search box, so that leaving it chooses nothing. */
  async clearSearch(): Promise<void> {
    const { tab, world, searched } = this;
    this.searched = undefined;
    const field = searched && (await unlessLeft(tab, () => world.call('fieldNow', searched.id)));
    if (!field?.content || !searched) return;
    const locator = world.locator(field.id);
    const code = await tab.client.trail?.name(tab, { world, id: field.id });
    await tab.shared.answered(locator.fill(searched.held, { force: true, timeout: LIMITS.loading }));
    tab.client.trail?.add(tab, `await ${code}.fill(${literal(searched.held)}, { force: true });`);
  }

  /** Goes through a list that draws only the rows in view, or loads more at its end. */
  private async scrollTo(wanted: string): Promise<Row | undefined> {
    const { tab, world } = this;
    const end = performance.now() + LIMITS.scrolling;
    const scroller = await world.call('listScroller');
    if (scroller === undefined) return undefined;
    // It may be named by the rows that it shows, so that has to be before they change.
    const code = await tab.client.trail?.name(tab, { world, id: scroller });
    let top = await world.call('scrollList', scroller, true);
    for (let last = ''; performance.now() < end;) {
      const drawn = ({ rows }: Listing): string => `${rows[0]?.label} ${rows.at(-1)?.label}`;
      const listing = await this.until(60, (now) => drawn(now) !== last);
      const row = pick(listing.rows, wanted);
      if (row && top !== undefined)
        tab.client.trail?.add(tab, `await ${code}.evaluate((list) => list.scrollTo(0, ${top}));`);
      if (row) return row;
      last = drawn(listing);
      top = await world.call('scrollList', scroller, false);
      if (top === undefined) break;
    }
    return undefined;
  }

  /** With `typing`, the text is also a value by itself, so it is not looked for beyond what it brings up. */
  async find(wanted: string, typing = false): Promise<Row | undefined> {
    const has = ({ rows }: Listing): Row | undefined => pick(rows, wanted);
    let listing = await this.open();
    if (!has(listing) && listing.search === undefined)
      listing = await this.until(listing.rows.length < FEW_ROWS ? LIMITS.loading : 100, has);
    if (has(listing)) return has(listing);
    if (listing.search !== undefined && wanted.trim() && !/[\r\n]/.test(wanted)) {
      await this.search(listing.search, wanted);
      const found = has(await this.until(typing ? LIMITS.opening : LIMITS.loading, has));
      // The row may be drawn anew when a late answer to the search comes.
      if (found) return has(await this.until(0, () => !isRequesting(this.tab))) ?? found;
      if (typing) return undefined;
      await this.clearSearch();
      listing = await this.until(LIMITS.closing, has);
    }
    return has(listing) ?? (listing.rows.length > 0 ? this.scrollTo(wanted) : undefined);
  }

  async click(id: number): Promise<void> {
    const { tab, world } = this;
    await this.atRest();
    const row = await ready(tab, { world, id }, 'pointer');
    if (tab.client.trail && (await world.call('cameAnimated', id))) tab.client.trail.add(tab, fadeInStep(row.code));
    await carryOut(tab, row, CLICK, () => undefined);
    this.searched = undefined;
  }

  /** A list may close a moment after the choice before, and take the row with it. It is then opened once more. */
  async choose(row: Row): Promise<void> {
    await this.click(row.id).catch(async (error: unknown) => {
      const hasClosed = hasCode(error, 'blocked', 'dead_ref') && (await this.atRest()).rows.length === 0;
      const again = hasClosed && (await this.find(row.label));
      if (!again) throw error;
      await this.click(again.id);
    });
  }

  /** Tries the gentlest way first: Escape may close a dialog too, or undo the choice. Says whether it is closed. */
  async close(): Promise<boolean> {
    const { tab, world } = this;
    const { trail } = tab.client;
    const isClosed = ({ rows, moving }: Listing): boolean => rows.length === 0 && !moving;
    const closes = async (): Promise<boolean> => isClosed(await this.until(LIMITS.closing, isClosed));
    const wasOpen = !isClosed(await this.until(50, isClosed));
    // Some controls apply the choice only as they lose the focus.
    if (await unlessLeft(tab, () => world.call('blurDropdown'))) {
      trail?.add(tab, `await ${trail.page(tab)}.evaluate('document.activeElement.blur()');`);
      if (await closes()) return true;
    } else if (!wasOpen) return true;
    await world.call('clickBeside');
    if (await closes()) {
      trail?.add(
        tab,
        `await ${trail.page(tab)}.locator('body').dispatchEvent('mousedown');`,
        `await ${trail.page(tab)}.locator('body').dispatchEvent('click');`,
      );
      return true;
    }
    if (!('obstacle' in (await world.call('prepare', this.box, 'pointer')))) {
      await this.clickBox();
      if (await closes()) return true;
    }
    if (await world.call('escapeIsSafe')) await pressKey(tab, 'Escape');
    return closes();
  }
}
