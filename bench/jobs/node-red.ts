import assert from 'node:assert/strict';
import { nodeRed } from '../apps/node-red.ts';
import type { Job } from './job.ts';

export const CODE = 'msg.payload *= 1.2; return msg;';

interface Flow {
  nodes: { id: string; type: string; func?: string; wires: string[][] }[];
}

export const functionNode: Job = {
  application: nodeRed,
  start: '/#flow/prices',
  wording: `Double-click the node "Add tax", replace the code in its editor with "${CODE}", press Done, and deploy. It should say that it deployed.`,
  sign: /Successfully deployed/,
  async check({ get }) {
    const { nodes } = await get<Flow>('/flow/prices');
    assert.equal(nodes.find(({ id }) => id === 'tax')?.func, CODE);
  },
};

export const flow: Job = {
  application: nodeRed,
  start: '/#flow/scratch',
  wording:
    'Drag the nodes "inject" and "debug" to the empty workspace, where they become "timestamp" and "debug 1". Wire the first to the second, and deploy. It should say that it deployed.',
  sign: /Successfully deployed/,
  async check({ get }) {
    const { nodes } = await get<Flow>('/flow/scratch');
    assert.deepEqual(nodes.map(({ type }) => type).sort(), ['debug', 'inject']);
    const [inject, debug] = ['inject', 'debug'].map((wanted) => nodes.find(({ type }) => type === wanted));
    assert.deepEqual(inject?.wires, [[debug?.id]]);
  },
};
