import { activeMocks, type Gesture, type SharedTab } from '@szkrabok/driver';

/** The mocks that a history's steps set in each tab. A tab may have others, from before the steps or from another client. */
export class KnownMocks {
  private readonly byTab = new Map<number, Map<string, Gesture>>();

  note(tab: number, gestures: Gesture[]): void {
    const known = this.byTab.get(tab) ?? new Map<string, Gesture>();
    this.byTab.set(tab, known);
    for (const gesture of gestures)
      if (gesture.kind === 'route') known.set(gesture.pattern, gesture);
      else if (gesture.kind === 'unroute') known.delete(gesture.pattern);
  }

  /** The gestures that turn the known mocks into those that the tab has. */
  missing(tab: number, { page }: SharedTab): Gesture[] | undefined {
    const [known, active] = [this.byTab.get(tab) ?? new Map<string, Gesture>(), activeMocks(page)];
    const gestures = [
      ...[...known.keys()]
        .filter((pattern) => !active.has(pattern))
        .map((pattern): Gesture => ({ kind: 'unroute', pattern })),
      ...[...active].filter(([pattern, route]) => known.get(pattern) !== route).map(([, route]) => route),
    ];
    return gestures.length > 0 ? gestures : undefined;
  }
}
