/** What a view remembers when it is reloaded. */
export interface Seat {
  /** By this the server knows a viewer who has taken over. */
  viewer: string;
  profile: string;
}

const NAME = 'seat';

/** A browser may refuse storage to a view in a frame. Reloading then starts afresh. */
function stored<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Another view may have had this port before, so a seat is kept with its view's address. */
export function findSeat(profile: string): Seat {
  const kept = stored((storage) => JSON.parse(storage.getItem(NAME) ?? '{}') as { search?: string; seat?: Seat });
  return (kept?.search === location.search && kept.seat) || { viewer: crypto.randomUUID(), profile };
}

export function keepSeat(seat: Seat): void {
  stored((storage) => storage.setItem(NAME, JSON.stringify({ search: location.search, seat })));
}
