import { type Command, Option } from 'commander';
import { divert } from '../derived/divert.ts';
import type { Shell } from '../shell.ts';

export function addEvalCljs(program: Command, shell: Shell): void {
  divert(program, 'eval', new Option('--cljs', 'the code is ClojureScript'), async ({ code }) => {
    const { evaluateClojureScript } = await import('@szkrabok/nrepl');
    const tab = await shell.tab();
    const output = { out: '', err: '' };
    const printed = await evaluateClojureScript(tab.shared, String(code), {
      signal: shell.interrupted(),
      print(stream, text) {
        if (shell.options.json) output[stream] += text;
        else shell.write(stream === 'out' ? 'stdout' : 'stderr', text);
      },
    });
    shell.print({ text: printed, data: { printed, ...output } });
  });
}
