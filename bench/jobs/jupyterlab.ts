import assert from 'node:assert/strict';
import { jupyterLab } from '../apps/jupyterlab.ts';
import type { Job } from './job.ts';

export const NOTEBOOK = { name: 'answer.ipynb', code: '111*111', result: '12321' };

interface Cell {
  source: string;
  outputs: { data: Record<string, string> }[];
}

export const notebook: Job = {
  application: jupyterLab,
  start: '/lab',
  wording:
    `From the Launcher, make a Python 3 notebook. Once its kernel is idle, run ${NOTEBOOK.code} in the first cell with Shift+Enter, ` +
    `which gives ${NOTEBOOK.result}. Save it with Control+s, and when asked rename it to ${NOTEBOOK.name}.`,
  sign: /answer\.ipynb/,
  async check({ get }) {
    const [first] = (await get<{ content: { cells: Cell[] } }>(`/contents/${NOTEBOOK.name}`)).content.cells;
    assert.deepEqual([first?.source, first?.outputs[0]?.data['text/plain']], [NOTEBOOK.code, NOTEBOOK.result]);
  },
};
