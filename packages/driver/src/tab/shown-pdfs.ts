import type { CDPSession, Frame } from 'playwright-core';
import { BUDGETS } from '../base/budgets.ts';
import { ignoreBecause, logFailure } from '../base/errors.ts';
import { until } from '../base/waiting.ts';
import type { PdfContent } from '../page/content/pdf-viewer.ts';
import type { OpenTab } from './open-tab.ts';

/** Chromium's own viewer, whose id is the same in every build. */
const VIEWER = 'chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai/';

interface SavedPdf {
  path: string;
  bytes: Buffer;
}

const viewerIn = (frame: Frame): Frame | undefined => frame.childFrames().find((each) => each.url().startsWith(VIEWER));

async function contentOf(frame: Frame): Promise<PdfContent | undefined> {
  const { default: source } = await import('../page/content/pdf-viewer.ts?script');
  await until(BUDGETS.everyFrame, () => viewerIn(frame));
  const ask = async (inside: Frame | undefined, method: string): Promise<PdfContent | undefined> =>
    inside
      ?.evaluate<PdfContent | undefined>(`${source}.${method}()`)
      .catch(ignoreBecause('there may be no viewer to ask'));
  return (await ask(viewerIn(frame), 'fromViewer')) ?? ask(frame, 'fromAddress');
}

/** The PDFs that the browser's viewer shows in one tab. */
export class ShownPdfs {
  /** Whether the tab's own document is a PDF. That is known before its viewer has started. */
  fillsTab = false;
  private readonly saved = new WeakMap<Frame, Promise<SavedPdf | undefined>>();

  constructor(
    private readonly tab: OpenTab,
    private readonly download: (name: string, bytes: Buffer) => Promise<string>,
  ) {}

  follow(cdp: CDPSession): void {
    const note = ({ frame }: { frame: { id: string; mimeType: string } }): void => {
      if (frame.id === this.tab.targetId) this.fillsTab = frame.mimeType === 'application/pdf';
    };
    cdp.on('Page.frameNavigated', note);
    cdp.send('Page.getFrameTree').then(({ frameTree }) => note(frameTree), logFailure);
    // Going to a page of the same file keeps the viewer, and any other navigation ends it.
    this.tab.page.on('framedetached', (frame) => {
      if (frame.url().startsWith(VIEWER)) this.saved.delete(frame.parentFrame() ?? frame);
    });
  }

  /** The frames that show a PDF. */
  get frames(): Frame[] {
    const { page } = this.tab;
    return this.fillsTab ? [page.mainFrame()] : page.frames().filter(viewerIn);
  }

  /** Keeps the frame's file among the downloads, once. Undefined if the browser does not give it. */
  save(frame: Frame): Promise<SavedPdf | undefined> {
    const saving = this.saved.get(frame) ?? this.keep(frame);
    this.saved.set(frame, saving);
    const forget = (): unknown => this.saved.get(frame) === saving && this.saved.delete(frame);
    saving.then((saved) => (saved && viewerIn(frame)) || forget(), forget);
    return saving;
  }

  private async keep(frame: Frame): Promise<SavedPdf | undefined> {
    const content = await contentOf(frame);
    if (!content) return undefined;
    const name = content.name || URL.parse(frame.url())?.pathname.split('/').at(-1) || 'document';
    const bytes = Buffer.from(content.base64, 'base64');
    return { bytes, path: await this.download(name.replace(/(\.pdf)?$/i, '.pdf'), bytes) };
  }
}
