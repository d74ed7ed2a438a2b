import fc from 'fast-check';
import { expect, test } from 'vitest';
import { getItem, removeItem, setItem } from '../src/state/items.ts';
import { addChat, addProject, itemsOf } from '../src/state/projects.ts';
import { escapeText } from '../src/state/refs.ts';
import { stateFolder } from './folder.ts';

// Few names, so that steps keep meeting what earlier ones made.
const key = fc.constantFrom('A', 'B', 'MY-C', 'ID');
const id = fc.constantFrom('p', 'q 2', '__proto__', 'ref file://shard-0.json');
const scalar = fc.oneof(fc.integer(), fc.boolean(), fc.constant(null), fc.string({ unit: 'binary' }), id);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(key, tie('value'), { noNullPrototype: true }),
  ),
}));
const path = fc
  .tuple(fc.constantFrom('META', 'CONTENT'), fc.array(key, { maxLength: 3 }))
  .map(([top, rest]) => [top, ...rest]);
const step = fc.record({
  kind: fc.constantFrom('set', 'set', 'set', 'get', 'remove', 'addProject', 'addChat', 'removeProject'),
  scope: fc.constantFrom('global', 'global', 'project', 'chat'),
  id,
  path,
  value,
});

function apply(state, { kind, scope, id, path, value }) {
  if (kind === 'addProject') return addProject(state, id).ID;
  if (kind === 'removeProject') return void (state.PROJECTS = state.PROJECTS.filter(({ ID }) => ID !== id));
  if (kind === 'addChat') return void (addChat(state, { project: id }, {}).KEY = 'key');
  const items = itemsOf(state, scope, { project: id });
  if (kind === 'get') return getItem(items, path);
  return kind === 'set' ? setItem(items, path, value) : removeItem(items, path);
}

/** The files of a document in which any node may be a shard, the top and other shards' tops included. */
function scatter(document, cuts) {
  const files = {};
  let count = 0;
  const cut = (content) => {
    if (cuts.next().value !== 0) return content;
    const name = `shard-${count++}.json`;
    files[name] = content;
    return cut(`ref file://${name}`);
  };
  const walk = (node) => {
    if (typeof node === 'string') return cut(escapeText(node));
    if (Array.isArray(node)) return cut(node.map(walk));
    if (node && typeof node === 'object')
      return cut(Object.fromEntries(Object.entries(node).map(([k, v]) => [k, walk(v)])));
    return cut(node);
  };
  files['state.json'] = walk(document);
  return files;
}

const outcome = (promise) =>
  promise.then(
    (result) => ({ result }),
    ({ code, message }) => ({ code, message }),
  );

test('sharded state behaves as inline state does, and as a plain value would', async () => {
  const steps = fc.array(step, { minLength: 4, maxLength: 10 });
  const cuts = fc.array(fc.nat(3), { minLength: 80, maxLength: 80 });
  let shardWrites = 0;
  await fc.assert(
    fc.asyncProperty(steps, steps, cuts, async (history, steps, cuts) => {
      const inline = stateFolder();
      await inline.store.update((state) =>
        ['p', 'q 2'].forEach((id) => ['addProject', 'addChat'].forEach((kind) => apply(state, { kind, id }))),
      );
      for (const step of history) await outcome(inline.store.update((state) => apply(state, step)));
      let model = await inline.store.read();
      const files = scatter(model, cuts.values());
      const sharded = stateFolder(files);
      for (const step of steps) {
        const run = ({ store }) => outcome(store.update((state) => apply(state, step)));
        const next = structuredClone(model);
        const expected = await outcome(Promise.resolve().then(() => apply(next, step)));
        if (!expected.code) model = next;
        expect([await run(inline), await run(sharded)]).toEqual([expected, expected]);
        expect([await inline.store.read(), await sharded.store.read()]).toEqual([model, model]);
      }
      shardWrites += Object.keys(files).filter(
        (name) => name !== 'state.json' && JSON.stringify(sharded.raw(name)) !== JSON.stringify(files[name]),
      ).length;
    }),
    { seed: 9, numRuns: 60 },
  );
  expect(shardWrites).toBeGreaterThan(60);
});

test('a project keeps its shard when one before it is removed', async () => {
  const { store, raw } = stateFolder({
    'state.json': { VERSION: 1, PROJECTS: ['ref file://p.json', 'ref file://q.json'] },
    'p.json': { ID: 'p' },
    'q.json': { ID: 'q' },
  });
  await store.update((state) => state.PROJECTS.shift());
  expect([raw('state.json').PROJECTS, raw('p.json').ID, raw('q.json').ID]).toEqual([['ref file://q.json'], 'p', 'q']);
});
