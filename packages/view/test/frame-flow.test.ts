import { expect, test } from 'vitest';
import { FrameFlow } from '../src/profile/frame-flow.ts';

test('a viewer that paints nothing is sent two frames, and then the newest alone', () => {
  const sent = [];
  const flow = new FrameFlow((frame) => sent.push(String(frame)));
  for (let frame = 1; frame <= 100; frame++) flow.offer(Buffer.from(String(frame)));
  expect(sent).toEqual(['1', '2']);
  flow.painted();
  flow.painted();
  expect(sent).toEqual(['1', '2', '100']);
});
