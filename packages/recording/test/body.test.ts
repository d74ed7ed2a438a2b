import { Masker } from '@szkrabok/driver';
import { expect, test } from 'vitest';
import { StepHistory } from '../src/history/history.ts';
import { specOf } from '../src/spec/spec-file.ts';

test('a locator that Playwright did not confirm is marked, and the reply says so', () => {
  const history = new StepHistory();
  const on = { frames: [], parts: [{ query: { by: 'css', css: '#pay' } as const }], unconfirmed: true };
  const action = { kind: 'click', target: '#pay' } as const;
  history.keep({ number: 1, action, tab: 1, gestures: [{ kind: 'click', on }], effects: [] });
  const { spec, remarks } = specOf(history, new Masker(), { title: 'pays', cwd: '/', env: {} });
  expect(spec).toMatch(/\/\/ Check this locator: .*\n +await page.locator\('#pay'\).click\(\);/);
  expect(remarks.join()).toContain('marks a locator that you have to rewrite');
});
