import { logFailure } from '../base/errors.ts';
import type { Place, World } from '../document/world.ts';
import { isNamed, isText, type LinePart, type Phrase } from '../lines/line.ts';
import { writePhrase } from '../lines/wording.ts';
import type { RefNumbers } from './ref-numbers.ts';

const SWEEP_FROM = 1_000;
const NAMES_KEPT = 2_000;
const LONGEST_NAME = 100;
/** Such as `button "Save" [e5] (disabled)`. */
const AS_PRINTED = /^\s*(?:[\w#-]+ )?(?:".*" )?\[(e\d+)\](?: \(.*\))?(?: = .*| in ".*")?\s*$/;

/** As a program's screen has it: `[Save][e5]`, `{Title}[e5]`. */
const AS_LEAN = /^(?:\[.*\]|\{.*\}|[a-z]+)\[(e\d+)\](?:\(.*\))?$/;

/** `e5` for any way that an agent may write that ref; undefined for a selector. */
export const asRef = (target: string): string | undefined =>
  (/^\s*(?:@|\[?(?:ref=)?)(e\d+)\]?\s*$/.exec(target) ?? AS_PRINTED.exec(target) ?? AS_LEAN.exec(target))?.[1];

/** Whether the target is a ref, or is looked for in one. */
export const holdsRef = (target: string): boolean =>
  asRef(target) !== undefined || /\sin\s+\[?e\d+\]?\s*$/.test(target);

interface WorldRefs {
  refs: Map<number, string>;
  sweepAt: number;
}

/** One client's refs. */
export class Refs {
  private readonly places = new Map<string, Place>();
  /** What the latest refs stood for, which outlasts their elements. */
  private readonly names = new Map<string, { role: string; name: string }>();
  private readonly worlds = new Map<World, WorldRefs>();

  constructor(private readonly numbers: RefNumbers) {}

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
      if (known.refs.size >= known.sweepAt) this.sweep(world, known).catch(logFailure);
    }
    return ref;
  }

  /** Gives a ref to each of these parts from `world` that leads to an element. */
  async fill(world: World, parts: LinePart[]): Promise<LinePart[]> {
    for (const part of parts) {
      if (typeof part === 'string' || isText(part) || part.id === undefined) continue;
      const ref = (part.ref = await this.refFor({ world, id: part.id }));
      if (isNamed(part) && part.name && part.name.length <= LONGEST_NAME)
        this.names.set(ref, { role: part.role, name: part.name });
    }
    if (this.names.size > 2 * NAMES_KEPT)
      for (const ref of [...this.names.keys()].slice(0, -NAMES_KEPT)) this.names.delete(ref);
    return parts;
  }

  async write(world: World, parts: Phrase): Promise<string> {
    return writePhrase(await this.fill(world, parts));
  }

  /** The role and the name that a reply gave with the ref. */
  describe(ref: string): { role: string; name: string } | undefined {
    return this.names.get(ref);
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
      for (const id of await world.call('forgottenAmong', [...known.refs.keys()])) {
        this.places.delete(known.refs.get(id) ?? '');
        known.refs.delete(id);
      }
    } finally {
      known.sweepAt = Math.max(SWEEP_FROM, known.refs.size * 2);
    }
  }

  clear(): void {
    this.places.clear();
    this.names.clear();
    this.worlds.clear();
  }
}
