import { existsSync } from 'node:fs';

export const PYDOC = process.env.PYDOC ?? '/usr/share/doc/python3/html';

export interface BenchPage {
  name: string;
  path: string;
  large: boolean;
  /** The control to click, and the words to search for when a snapshot leaves it out. */
  target: string | RegExp;
  search: string;
  /** Text near the end of a large page, which shows that all of it was read. */
  lastWords?: string;
  /** How long the page goes on drawing itself after its load event. */
  drawsForMs?: number;
}

const hasPydoc = existsSync(`${PYDOC}/library/os.html`);
if (!hasPydoc) console.error('Leaving out os.html: install python3-doc, or set PYDOC to its html folder.');

export const PAGES: BenchPage[] = [
  { name: 'login', path: '/login', large: false, target: 'button "Show hint"', search: 'Show hint' },
  {
    name: 'swagger',
    path: '/swagger',
    large: false,
    target: /button "GET ?\/books/i,
    search: '/books',
    drawsForMs: 1500,
  },
  {
    name: 'shop',
    path: '/shop',
    large: true,
    target: 'button "Add to cart"',
    search: 'Add to cart',
    lastWords: 'Guide 20',
  },
  {
    name: 'os.html',
    path: '/pydoc/library/os.html',
    large: true,
    target: 'link "Process Parameters"',
    search: 'Process Parameters',
    lastWords: 'Found a bug',
  },
  { name: 'table', path: '/table', large: true, target: 'button "Export"', search: 'Export', lastWords: '#104999' },
].filter(({ name }) => hasPydoc || name !== 'os.html');
