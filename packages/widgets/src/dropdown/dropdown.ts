/** Working a drawn dropdown as a person does: opening it, searching and scrolling its list, and closing it. */
import {
  clickReady,
  fillPart,
  hasCode,
  type Part,
  pressKey,
  ready,
  type Tab,
  typeKeys,
  type World,
} from '@szkrabok/driver';
import { unlessLeft } from '../field/entry.ts';
import { pick } from '../field/options.ts';
import { isRequesting } from '../field/recheck.ts';
import type { Listing } from './page/dropdown.ts';
import type { Row } from './page/list-rows.ts';

/** A list with fewer rows may be only saying that it is loading. */
const FEW_ROWS = 2;
const GONE: Listing = { rows: [], search: undefined, expanded: false, moving: false };

export class Dropdown {
  /** Every row that was met, by its label. */
  readonly seen = new Map<string, Row>();
  /** The search box, while it holds text of ours, and what it held before. */
  private searched: { id: number; held: string } | undefined;
  /** The iframes that lead to the dropdown, once something in it has been clicked. */
  private frames: Part[][] | undefined;

  constructor(
    private readonly tab: Tab,
    private readonly world: World,
    private readonly box: number,
  ) {}

  async look(): Promise<Listing> {
    this.tab.call.signal.throwIfAborted();
    const listing = (await unlessLeft(this.tab, () => this.world.call('listing'))) ?? GONE;
    for (const row of listing.rows) this.seen.set(row.label, row);
    return listing;
  }

  /** Looks until the list is as wanted. The time counts from when the page last waited for a server or moved the list. */
  private async until(ms: number, enough: (listing: Listing) => unknown): Promise<Listing> {
    const { tab } = this;
    const began = performance.now();
    let [listing, isBusy, activeFor] = [GONE, false, 0];
    const look = async (): Promise<unknown> => {
      listing = await this.look();
      isBusy = isRequesting(tab) || listing.moving;
      if (isBusy) activeFor = performance.now() - began;
      return enough(listing);
    };
    await tab.until(() => Math.min(isBusy ? Infinity : activeFor + ms, tab.budgets.server), look, 0);
    return listing;
  }

  /** Waits for the list to finish coming or going. */
  atRest(): Promise<Listing> {
    return this.until(0, ({ moving }) => !moving);
  }

  private async clickBox(): Promise<void> {
    const box = await ready(this.tab, { world: this.world, id: this.box }, 'pointer');
    this.frames = box.name.frames;
    const shift = box.position ? { x: 0, y: 0 } : await this.world.call('dropdownSpot');
    const point = { x: box.point.x + shift.x, y: box.point.y + shift.y };
    await clickReady(this.tab, { ...box, point });
  }

  /** A field that can be typed into may show its list only then, so it is not waited for long. */
  async open(takesText = false): Promise<Listing> {
    const isOpen = ({ rows, expanded }: Listing): boolean => rows.length > 0 || expanded;
    let listing = await this.look();
    if (listing.rows.length > 0 && !listing.moving) return listing;
    if (listing.moving) listing = await this.atRest();
    if (listing.rows.length > 0) return listing;
    await this.clickBox();
    listing = await this.until(listing.search === undefined && !takesText ? this.tab.budgets.reaction : 150, isOpen);
    if (isOpen(listing) || !(await unlessLeft(this.tab, () => this.world.call('closedByClick')))) return listing;
    await this.clickBox();
    return this.until(this.tab.budgets.reaction, isOpen);
  }

  private async search(id: number, text: string): Promise<void> {
    const { tab, world } = this;
    const on = await tab.nameOf({ world, id });
    this.searched ??= { id, held: (await world.call('fieldNow', id))?.content ?? '' };
    await fillPart(tab, { world, id }, text.slice(0, -1));
    // Some lists filter on a key going up, and on nothing else.
    await typeKeys(tab, text.slice(-1));
    tab.record({ kind: 'search', on, text });
  }

  /** Takes our text out of the search box, so that leaving it chooses nothing. */
  async clearSearch(): Promise<void> {
    const { tab, world, searched } = this;
    this.searched = undefined;
    const field = searched && (await unlessLeft(tab, () => world.call('fieldNow', searched.id)));
    if (!field?.content || !searched) return;
    const on = await tab.nameOf({ world, id: field.id });
    await fillPart(tab, { world, id: field.id }, searched.held);
    tab.record({ kind: 'restoreSearch', on, text: searched.held });
  }

  /** Goes through a list that draws only the rows in view, or loads more at its end. */
  private async scrollTo(wanted: string): Promise<Row | undefined> {
    const { tab, world } = this;
    const end = performance.now() + tab.budgets.longWork;
    const scroller = await world.call('listScroller');
    if (scroller === undefined) return undefined;
    // The scroller may be named by the rows that it shows, so it is named before they change.
    const on = await tab.nameOf({ world, id: scroller });
    let top = await world.call('scrollList', scroller, true);
    for (let last = ''; performance.now() < end;) {
      const drawn = ({ rows }: Listing): string => `${rows[0]?.label} ${rows.at(-1)?.label}`;
      const listing = await this.until(60, (now) => drawn(now) !== last);
      const row = pick(listing.rows, wanted);
      if (row && top !== undefined) tab.record({ kind: 'scrollList', on, top });
      if (row) return row;
      last = drawn(listing);
      top = await world.call('scrollList', scroller, false);
      if (top === undefined) break;
    }
    return undefined;
  }

  /** With `typing`, the field also accepts free text, so the list is not scrolled if a search finds nothing. */
  async find(wanted: string, typing = false): Promise<Row | undefined> {
    const has = ({ rows }: Listing): Row | undefined => pick(rows, wanted);
    let listing = await this.open(typing);
    // A field that takes any text, and shows nothing when it is clicked, has no list to wait for.
    if (typing && listing.search === undefined && listing.rows.length === 0 && !listing.expanded) return undefined;
    if (!has(listing) && listing.search === undefined)
      listing = await this.until(listing.rows.length < FEW_ROWS ? this.tab.budgets.listRows : 100, has);
    if (has(listing)) return has(listing);
    if (listing.search !== undefined && wanted.trim() && !/[\r\n]/.test(wanted)) {
      await this.search(listing.search, wanted);
      const found = has(await this.until(typing ? this.tab.budgets.reaction : this.tab.budgets.listRows, has));
      // The row may be drawn anew when a late answer to the search comes.
      if (found) return has(await this.until(0, () => !isRequesting(this.tab))) ?? found;
      if (typing) return undefined;
      await this.clearSearch();
      listing = await this.until(this.tab.budgets.listClosing, has);
    }
    return has(listing) ?? (listing.rows.length > 0 ? this.scrollTo(wanted) : undefined);
  }

  async click(id: number): Promise<void> {
    const { tab, world } = this;
    await this.atRest();
    const row = await ready(tab, { world, id }, 'pointer');
    this.frames = row.name.frames;
    if (tab.step && (await world.call('cameAnimated', id))) tab.record({ kind: 'awaitFadeIn', row: row.name });
    await clickReady(tab, row);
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
    const isClosed = ({ rows, moving }: Listing): boolean => rows.length === 0 && !moving;
    const closes = async (): Promise<boolean> => isClosed(await this.until(this.tab.budgets.listClosing, isClosed));
    const wasOpen = !isClosed(await this.until(50, isClosed));
    // Some controls apply the choice only as they lose the focus.
    if (await unlessLeft(tab, () => world.call('blurDropdown'))) {
      tab.record({ kind: 'dropFocus', frames: this.frames });
      if (await closes()) return true;
    } else if (!wasOpen) return true;
    await world.call('clickBeside');
    if (await closes()) {
      tab.record({ kind: 'clickBeside', frames: this.frames });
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
