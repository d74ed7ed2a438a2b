import type { Contestant } from '../contestants/contestant.ts';
import type { Samples } from '../measure/samples.ts';
import type { BenchPage } from '../site/pages.ts';
import type { Site } from '../site/server.ts';

export interface Run {
  site: Site;
  samples: Samples;
  contestants: Contestant[];
  pages: BenchPage[];
  /** The names of the chosen jobs of the apps suite. */
  jobs: string[];
  runs: number;
  quick: boolean;
}

export type Suite = (run: Run) => Promise<void>;
