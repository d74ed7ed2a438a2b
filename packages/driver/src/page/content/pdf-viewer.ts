/** The bytes of the PDF that a tab or frame shows. The protocol gives only the viewer's own markup for it. */

interface Viewer extends Element {
  loadState_?: 'loading' | 'success' | 'failed';
  pluginController_?: {
    getSaveDataBlock?(
      kind: 'ORIGINAL',
      offset: number,
      size: number,
    ): Promise<{ dataToSave: ArrayBuffer; totalFileSize: number }>;
    getSuggestedFileName?(kind: 'ORIGINAL'): Promise<{ fileName: string }>;
  };
}

export interface PdfContent {
  base64: string;
  name?: string;
}

const BLOCK_BYTES = 16_000_000;

const base64Of = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/** Undefined if the viewer cannot open the file, or wants its password. */
async function loadedViewer(): Promise<Viewer | undefined> {
  for (;;) {
    const viewer = document.querySelector<Viewer>('pdf-viewer');
    if (viewer?.loadState_ === 'success') return viewer;
    const isLoading = document.readyState !== 'complete' || viewer?.loadState_ === 'loading';
    if (!isLoading || viewer?.shadowRoot?.querySelector('viewer-password-dialog')) return undefined;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** Runs in the browser's viewer, which has the file even if its address works only once. Its methods are not public. */
export async function fromViewer(): Promise<PdfContent | undefined> {
  const plugin = (await loadedViewer())?.pluginController_;
  if (!plugin?.getSaveDataBlock) return undefined;
  const blocks: ArrayBuffer[] = [];
  // The first block has to be asked for with a size of 0.
  for (let offset = 0, size = 0; offset === 0 || size > 0;) {
    const { dataToSave, totalFileSize } = await plugin.getSaveDataBlock('ORIGINAL', offset, size);
    if (!dataToSave.byteLength) return undefined;
    blocks.push(dataToSave);
    offset += dataToSave.byteLength;
    size = Math.min(BLOCK_BYTES, totalFileSize - offset);
  }
  return {
    base64: await base64Of(new Blob(blocks)),
    name: (await plugin.getSuggestedFileName?.('ORIGINAL'))?.fileName,
  };
}

/** Runs in the document around the viewer, which has the file's address. */
export async function fromAddress(): Promise<PdfContent | undefined> {
  const blob = await (await fetch(location.href, { cache: 'force-cache' })).blob();
  return (await blob.slice(0, 1024).text()).includes('%PDF-') ? { base64: await base64Of(blob) } : undefined;
}
