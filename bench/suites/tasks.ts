import assert from 'node:assert/strict';
import { connect, type Exchange } from '../contestants/connection.ts';
import { speaksMcp, type McpContestant } from '../contestants/contestant.ts';
import { inTurn } from '../contestants/index.ts';
import { costOf } from '../measure/tokens.ts';
import { transcriptOf } from '../measure/transcript.ts';
import { productName, productPrice, SIGN_UP_FIELDS } from '../site/markup.ts';
import type { Site } from '../site/server.ts';
import { saveResult } from '../workspace.ts';
import { Agent } from './agent.ts';
import type { Run } from './suite.ts';

const WANTED_PRODUCT = 142;
const TOTAL_TOKENS = { label: 'All three, tokens', goal: 0.7 };

async function login(agent: Agent, site: Site): Promise<void> {
  await agent.open(site.url('/login'));
  const form = await agent.look();
  await agent.fill(form, [
    { role: 'textbox', name: 'Email', value: 'robin@example.test' },
    { role: 'textbox', name: 'Password', value: 'not-a-real-one' },
  ]);
  await agent.click(form, 'button "Sign in"');
  assert.match(await agent.look(), /Welcome back/);
}

async function cart(agent: Agent, site: Site): Promise<void> {
  const name = productName(WANTED_PRODUCT);
  const fromName = (text: string): string => text.slice(text.indexOf(`link "${name}"`));
  await agent.open(site.url('/shop'));
  let card = fromName(await agent.look(name));
  // A search that gives a few lines around each match can end before the button. The price is nearer to it.
  if (!card.includes('Add to cart')) {
    const price = productPrice(WANTED_PRODUCT);
    const nearPrice = await agent.look(price);
    card = nearPrice.slice(nearPrice.lastIndexOf(price));
  }
  await agent.click(card, 'button "Add to cart"');
  assert.match(await agent.look('Cart ('), /Cart \(1\)/);
  assert.equal(site.queries.get('/cart')?.get('item'), String(WANTED_PRODUCT));
}

async function form(agent: Agent, site: Site): Promise<void> {
  await agent.open(site.url('/sign-up'));
  const page = await agent.look();
  await agent.fill(page, SIGN_UP_FIELDS);
  await agent.click(page, 'button "Create account"');
  assert.match(await agent.look(), /Account created/);
  for (const { name, value } of SIGN_UP_FIELDS) assert.equal(site.queries.get('/joined')?.get(name), value);
}

async function doAll(contestant: McpContestant, { site, samples }: Run): Promise<void> {
  await using server = await connect(contestant);
  await server.send(server.says.open(site.url('/blank')));
  const all: Exchange[] = [];
  for (const [name, task] of Object.entries({ login, cart, form })) {
    site.queries.clear();
    const agent = new Agent(server);
    await task(agent, site);
    const cost = costOf(agent.exchanges);
    samples.record({ label: `${name}, tokens` }, server.name, cost.tokens);
    samples.record({ label: `${name}, ms` }, server.name, cost.ms);
    all.push(...agent.exchanges);
  }
  const cost = costOf(all);
  samples.record(TOTAL_TOKENS, server.name, cost.tokens);
  samples.record({ label: 'All three, ms', goal: 1 }, server.name, cost.ms);
  samples.record({ label: 'All three, calls' }, server.name, all.length);
  saveResult(`${server.name}.tasks.txt`, transcriptOf(all));
}

/** Three errands in a started browser. Each counts only if the agent saw it succeed and the site agrees. */
export async function tasks(run: Run): Promise<void> {
  for (let round = 0; round < run.runs; round++) {
    for (const contestant of inTurn(run.contestants.filter(speaksMcp), round)) {
      await run.samples.attempt(TOTAL_TOKENS, contestant.name, () => doAll(contestant, run));
    }
  }
}
