import * as z from 'zod';
import { defineOperation, type Operation } from '../client/operation.ts';
import { inputSchema } from '../client/schema.ts';
import type { Result } from '../lines/result.ts';

/** A description's first sentence, which says what the tool is for. */
const purposeOf = ({ description }: Operation): string => description.split(/(?<=\.) /)[0] ?? '';

function listed(others: Operation[]): Result {
  return {
    text: others.map((each) => `${each.name}: ${purposeOf(each)}`).join('\n') || 'There is no other tool to reach.',
    data: { tools: others.map(({ name, description }) => ({ name, description })) },
  };
}

function explained(operation: Operation): Result {
  const { name, description } = operation;
  const schema = inputSchema(operation);
  return {
    text: `${name}: ${description}\n${JSON.stringify(schema)}\nTo call it, add arguments ({} for none).`,
    data: { name, description, inputSchema: schema },
  };
}

export const more = defineOperation({
  name: 'browser_more',
  description:
    'List more tools (jobs, tabs, console, network, tests, annotate, PDF, …). With tool: its arguments. With arguments too: call it.',
  input: { tool: z.string().min(1).optional(), arguments: z.record(z.string(), z.unknown()).optional() },
  help: { tool: 'the name of a tool', arguments: 'call the tool with these' },
  effect: 'destructive',
  calls: 'one',
  listed: true,
  command: { name: 'more', positional: ['tool'], examples: ['szkrabok more', 'szkrabok more workflow_scrape'] },
  // The tool that is called has its own deadline, and its own rule for a take-over.
  deadline: () => Infinity,
  whileTakenOver: () => true,
  async run(call, given) {
    const { client } = call;
    const { tool, arguments: args, profile } = given as typeof given & { profile?: string };
    if (tool === undefined) return listed(client.driver.otherOperations);
    const operation = client.driver.reach(tool);
    return args === undefined ? explained(operation) : client.perform(operation, { profile, ...args }, call.options);
  },
});
