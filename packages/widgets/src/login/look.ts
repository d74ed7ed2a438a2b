/** Finds the login form of a tab. */
import { ignoreBecause, LATE, orWhen, readableFrames, type Tab, within, type World, worldOf } from '@szkrabok/driver';
import type { LoginForm } from './page/form.ts';

export type Found = LoginForm & { world: World };

/** The login form in the page or in one of its frames; failing that, what the page itself says. */
export async function look(tab: Tab): Promise<Found> {
  const { default: source } = await import('./page/form.ts?script');
  const inWorld = async (world: World): Promise<Found> => ({
    ...(await world.run<LoginForm>(source, 'findLoginForm')),
    world,
  });
  const main = await inWorld(await tab.shared.world());
  const frames = main.password ? [] : readableFrames(tab).slice(1);
  const inFrames = await Promise.all(
    frames.map((frame) =>
      within(tab.budgets.alive, worldOf(tab.shared, frame).then(inWorld)).catch(
        ignoreBecause('a frame may be left out'),
      ),
    ),
  );
  const all = [main, ...inFrames.filter((found) => found !== undefined && found !== LATE)];
  return (
    all.find((found) => found.password) ??
    all.find((found) => found.code) ??
    all.find((found) => found.username) ??
    main
  );
}

export async function lookUntil(tab: Tab, ms: number, enough: (found: Found) => unknown): Promise<Found> {
  const ask = async (isLast: boolean): Promise<Found | undefined> => {
    if (isLast) return look(tab);
    const found = await look(tab).catch(orWhen(undefined, 'document_gone'));
    return found && (await enough(found)) ? found : undefined;
  };
  return (await tab.until(ms, ask, 100)) as Found;
}
