import type { Dialogs, SharedTab, TabUser } from '@szkrabok/driver';
import type { OpenPrompts } from './open-prompts.ts';
import type { Relay } from './relay.ts';

/** The files that a picker gave a page. */
export interface Copies {
  readonly bucket: string;
  wrote(name: string, base64: string): void;
}

/** A person who uses a tab through a live view. */
export interface Attendant {
  /** The page has copied something, and the latest input there was a person's. `text` is missing for such as a picture. */
  copied(text: string | undefined): void;
}

/** A tab's prompts, as one prompt or another package sees them. */
export interface TabPrompts extends Dialogs {
  readonly open: OpenPrompts;
  readonly calls: { readonly relays: Relay[]; keep<Kept extends Copies>(relay: Relay, copies: Kept): Kept };
  /** How many keys and clicks the tab's documents have had. */
  readonly inputs: number;
  /** Whether its prompts come here, and not to the person at the browser's window. */
  readonly driven: boolean;
  /** Settles when prompts have begun to come here. */
  readonly ready: Promise<unknown>;
  take(drivers?: TabUser[]): Promise<void>;
  attend(attendant: Attendant): () => void;
  /** Gives a copy to the people in live views, if it is theirs. Returns whether it was. */
  giveCopy(text: string | undefined): boolean;
  sawInput(): void;
}

/** This package's extension gives every tab its prompts. */
export const promptsOf = (tab: SharedTab): TabPrompts => tab.dialogs as TabPrompts;
