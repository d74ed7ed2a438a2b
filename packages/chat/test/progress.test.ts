import { expect, test } from 'vitest';
import { Progress } from '../src/report/progress.ts';

/** Each step is `SECOND:ANSWER` and any of the signs `busy`, `open` and `failed`. Gives the first verdict, and when. */
function verdict(timeline) {
  const progress = new Progress(undefined, 0);
  const steps = timeline.split(', ').map((step) => step.split(/[: ]/));
  let wasBusy = false;
  for (let second = 0; second < 200; second++) {
    const [, content, ...signs] = steps.findLast(([from]) => from <= second);
    const busy = signs.includes('busy');
    wasBusy ||= busy;
    const failure = signs.includes('failed') ? 'HTTP 500' : undefined;
    const now = second * 1000;
    const stage = progress.see({ busy, wasBusy, streaming: signs.includes('open'), failure }, content, now, now);
    if (stage === 'ended' || stage === 'failed') return `${stage} ${second}:${content}`;
  }
  return 'waiting';
}

test.each([
  ['no sign but the text', '0:a, 4:ab', 'ended 9:ab'],
  ['nothing at all', '0:', 'waiting'],
  ['a long pause while busy', '0:a busy, 100:ab', 'ended 101:ab'],
  ['a long pause in an open request', '0:a open, 50:ab', 'ended 55:ab'],
  ['a sign that goes with the first word', '0: busy open, 1:a open, 30:ab', 'ended 31:ab'],
  ['a request that outlives the sign', '0:a busy open, 3:ab open', 'ended 4:ab'],
  ['a request that never closes', '0:a open', 'ended 60:a'],
  ['a refused request', '0: open, 1: failed', 'failed 6:'],
  ['a broken stream', '0:a busy, 2:a failed', 'failed 7:a'],
  ['a broken stream that the site takes up again', '0:a open, 2:a failed, 5:ab failed', 'ended 10:ab'],
])('the end of an answer, given %s', (_, timeline, expected) => {
  expect(verdict(timeline)).toBe(expected);
});
