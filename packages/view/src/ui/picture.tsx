/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Input } from '../wire/from-viewer.ts';
import { type Box, FRAME_HEADER } from '../wire/to-viewer.ts';
import type { Connection } from './connection.ts';
import { followKeyboard, LEAVE_KEY } from './keyboard.ts';
import { reveal } from './panning.ts';
import { followPointer } from './pointer.ts';

export const focusPage = (): void =>
  document.querySelector<HTMLElement>('.picture textarea')?.focus({ preventScroll: true });

/** The live page. It stays mounted whatever is shown, so that no frame is missed. */
export function Picture({ connection }: { connection: Connection }): JSX.Element {
  const { state, cursor, marked, focus, enlarged } = connection.model;
  const pane = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const [painted, setPainted] = useState({ width: 1280, height: 720, tab: '' });
  const latest = useRef(painted);

  useLayoutEffect(() => {
    const [box, sheet, keys] = [picture.current, canvas.current, field.current];
    if (!box || !sheet || !keys || !pane.current) return;
    const context = sheet.getContext('2d', { alpha: false });
    let painting = Promise.resolve();
    async function paint(frame: ArrayBuffer, tab: string): Promise<void> {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(frame, FRAME_HEADER)], { type: 'image/jpeg' }));
      if (sheet && (sheet.width !== bitmap.width || sheet.height !== bitmap.height))
        [sheet.width, sheet.height] = [bitmap.width, bitmap.height];
      context?.drawImage(bitmap, 0, 0);
      bitmap.close();
      const header = new DataView(frame);
      const now = { width: header.getFloat32(0), height: header.getFloat32(4), tab };
      if (JSON.stringify(now) !== JSON.stringify(latest.current)) setPainted((latest.current = now));
    }
    connection.onFrame = (frame) => {
      const tab = connection.model.state?.shown ?? '';
      // A frame that cannot be decoded is replaced by the next.
      return (painting = painting.then(() => paint(frame, tab)).catch(() => undefined));
    };

    const input = (input: Input): void => connection.send({ type: 'input', tab: latest.current.tab, input });
    followKeyboard(keys, {
      input,
      leave: () => document.querySelector<HTMLElement>('.question input, .control')?.focus(),
      refuse: (why) => connection.tell(why),
    });
    followPointer(box, pane.current, {
      input,
      scale: () => latest.current.width / box.clientWidth,
      pressed({ offsetX, offsetY }) {
        // An input method shows its candidates beside the field.
        Object.assign(keys.style, { left: `${offsetX}px`, top: `${offsetY}px` });
        focusPage();
      },
    });
  }, []);

  const { width, height, tab } = painted;
  const point = marked?.tab === tab ? marked.point : undefined;
  const isShown = state?.shown !== undefined && tab === state.shown;
  function look(box: Box | undefined): void {
    if (box && pane.current && picture.current) reveal(pane.current, box, picture.current.clientWidth / width);
  }
  useLayoutEffect(() => look(focus), [focus, enlarged, isShown]);
  useLayoutEffect(() => look(point && { ...point, width: 1, height: 1 }), [marked]);
  return (
    <div ref={pane} class="pane">
      <div
        ref={picture}
        class="picture"
        role="application"
        aria-label="Live page"
        tabIndex={-1}
        onFocus={focusPage}
        hidden={!isShown}
        style={{ '--width': width, '--height': height, cursor }}
      >
        <canvas ref={canvas} />
        <textarea
          ref={field}
          aria-label={`Keys for the page. ${LEAVE_KEY} leaves it.`}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
        />
        {point && (
          <div
            key={marked?.id}
            class={`mark ${point.x > width / 2 ? 'right' : ''} ${marked?.failure ? 'failed' : ''}`}
            style={{ left: `${(100 * point.x) / width}%`, top: `${(100 * point.y) / height}%` }}
          >
            <span>{marked?.text}</span>
          </div>
        )}
      </div>
    </div>
  );
}
