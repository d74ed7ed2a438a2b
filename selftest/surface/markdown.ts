import GithubSlugger from 'github-slugger';
import { marked } from 'marked';
import { parse as parseShell } from 'shell-quote';
import { parse as parseToml } from 'smol-toml';

const PROGRAMS = ['szkrabok', 'szkrabok-mcp'];
/** What may stand before the program in a shell command. */
const LEADING = /^(\w+=.*|npx|env|exec|time|xvfb-run|-y|--yes|--package=.*)$/s;

/** The calls of our programs in one line of shell. `whole` is false for a mention, which may leave things out. */
function callsInShell(line, whole) {
  // A placeholder stands for one word, and an ellipsis for any.
  const plain = whole ? line : line.replace(/<[\w -]+>/g, 'VALUE').replace(/[[\]…]|\.\.\.(?=\s|\]|$)/g, '');
  const commands = [[]];
  for (const token of parseShell(plain, (name) => `$${name}`)) {
    if (typeof token === 'string' || token.op === 'glob') commands.at(-1).push(token.pattern ?? token);
    else commands.push([]);
  }
  return commands.flatMap((all) => {
    if (all.slice(0, 3).join(' ') === 'npm start --') return [{ program: 'szkrabok', words: all.slice(3), whole }];
    const own = all.join(' ').includes(' mcp add ') ? all.slice(all.indexOf('--') + 1) : all;
    const [program, ...words] = own.slice(own.findIndex((word) => !LEADING.test(word)));
    return PROGRAMS.includes(program) ? [{ program, words, whole }] : [];
  });
}

/** The servers that an MCP host's settings would start. */
function callsInSettings(value) {
  if (typeof value !== 'object' || value === null) return [];
  const all = [value.command, ...(Array.isArray(value.args) ? value.args : [])];
  const at = all.indexOf('szkrabok-mcp');
  if (at < 0) return Object.values(value).flatMap(callsInSettings);
  return [{ program: 'szkrabok-mcp', words: all.slice(at + 1), whole: true }];
}

function callsInBlock({ lang, text }) {
  if (/^jsonc?$/.test(lang) && text.includes('szkrabok-mcp')) return callsInSettings(JSON.parse(text));
  if (lang === 'toml') return callsInSettings(parseToml(text));
  if (!/^(sh|bash|shell|console|text|yaml|)$/.test(lang ?? '')) return [];
  const lines = text.replaceAll('\\\n', '').split('\n');
  const typed = lines.some((line) => line.startsWith('$ ')) ? lines.filter((line) => line.startsWith('$ ')) : lines;
  return typed
    .filter((line) => /szkrabok|npm start/.test(line))
    .flatMap((line) => callsInShell(line.replace(/^\$ |^\s*(- )?run: /, ''), true));
}

/** What a Markdown page tells its reader to type, write or follow. */
export function readPage(text) {
  const tokens = [];
  marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token));
  const ofType = (...types) => tokens.filter(({ type }) => types.includes(type));
  const spans = ofType('codespan').map((span) => span.text);
  const slugger = new GithubSlugger();
  return {
    spans,
    calls: [
      ...ofType('code').flatMap(callsInBlock),
      ...spans.filter((span) => /szkrabok(-mcp)? |npm start/.test(span)).flatMap((span) => callsInShell(span, false)),
    ],
    configs: ofType('code').flatMap(({ lang, text }) => (lang === 'toml' && !text.includes('mcp_servers') ? text : [])),
    links: ofType('link', 'image').flatMap(({ href }) => (URL.canParse(href) ? [] : decodeURI(href))),
    anchors: ofType('heading').map((heading) => slugger.slug(heading.text)),
  };
}
