import { unlessGone } from '../calls/errors.ts';
import { SLOTS } from '../page/markup.ts';
import type { RefNumbers } from './ref-numbers.ts';
import type { World } from './world.ts';

const SWEEP_FROM = 1_000;

/** An element, by its document's world and its id there. */
export interface Place {
  world: World;
  id: number;
}

/** `e5` for any way that an agent may write that ref; undefined for a selector. */
export const asRef = (target: string): string | undefined => /^\s*(?:@|\[?(?:ref=)?)(e\d+)\]?\s*$/.exec(target)?.[1];

interface WorldRefs {
  refs: Map<number, string>;
  sweepAt: number;
}

/** One client's refs. */
export class Refs {
  private readonly numbers: RefNumbers;
  private readonly places = new Map<string, Place>();
  private readonly worlds = new Map<World, WorldRefs>();

  constructor(numbers: RefNumbers) {
    this.numbers = numbers;
  }

  find(target: string): Place | undefined {
    const place = this.places.get(asRef(target) ?? '');
    return place?.world.gone ? undefined : place;
  }

  async refFor({ world, id }: Place): Promise<string> {
    const known = this.worlds.get(world) ?? this.enter(world);
    let ref = known.refs.get(id);
    if (!ref) {
      ref = `e${await this.numbers.take()}`;
      known.refs.set(id, ref);
      this.places.set(ref, { world, id });
      if (known.refs.size >= known.sweepAt) this.sweep(world, known).catch(unlessGone);
    }
    return ref;
  }

  /** Text from `world`, with refs in place of its element ids. */
  async fill(world: World, text: string): Promise<string> {
    const refs = new Map<string, string>();
    for (const [, id = ''] of text.matchAll(SLOTS)) refs.set(id, await this.refFor({ world, id: Number(id) }));
    return text.replace(SLOTS, (_, id: string) => ` [${refs.get(id)}]`);
  }

  private enter(world: World): WorldRefs {
    for (const [other, { refs }] of this.worlds) {
      if (!other.gone) continue;
      for (const ref of refs.values()) this.places.delete(ref);
      this.worlds.delete(other);
    }
    const known = { refs: new Map<number, string>(), sweepAt: SWEEP_FROM };
    this.worlds.set(world, known);
    return known;
  }

  /** An app that never navigates would otherwise pile up refs to what it has removed. */
  private async sweep(world: World, known: WorldRefs): Promise<void> {
    known.sweepAt = Infinity;
    try {
      for (const id of await world.call('deadAmong', [...known.refs.keys()])) {
        this.places.delete(known.refs.get(id) ?? '');
        known.refs.delete(id);
      }
    } finally {
      known.sweepAt = Math.max(SWEEP_FROM, known.refs.size * 2);
    }
  }

  clear(): void {
    this.places.clear();
    this.worlds.clear();
  }
}
