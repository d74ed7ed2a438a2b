import type { CDPSession, Frame, Page } from 'playwright-core';
import type { Budgets } from '../base/budgets.ts';
import type { NoticeOptions } from '../base/notices.ts';
import type { Masker } from '../guards/masker.ts';

/** What a document needs of the tab that shows it. */
export interface DocumentHost {
  readonly page: Page;
  readonly budgets: Budgets;
  readonly masker: Masker;
  /** The source of the walker, with the methods of every package. */
  readonly walker: string;
  answered<Value>(work: Promise<Value>, ms?: number): Promise<Value>;
  notify(text: string, options?: NoticeOptions): void;
  sessionOf(frame: Frame): Promise<CDPSession>;
}
