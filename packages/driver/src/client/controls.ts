/** The controls in a reply's lines, and how runs of them are written shorter. */

const QUOTED = String.raw`"(?:[^"\\\n]|\\.)*"`;
const STATES = String.raw`(?: \([^()\n]*\))*`;
/** A page's own text cannot pass for one, since it cannot hold a ref. */
export const CONTROL = new RegExp(String.raw`\b([a-z]+) (${QUOTED}) \[e\d+\]${STATES}`, 'g');
const ALONE = new RegExp(String.raw`^([ +]*)([a-z]+) ${QUOTED} \[e\d+\]${STATES}$`);
const RUN = new RegExp(String.raw`\b([a-z]+) ${QUOTED} \[e\d+\]${STATES}(?: \1 ${QUOTED} \[e\d+\]${STATES}){2,}`, 'g');
const FIELD = /^(textbox|searchbox|combobox|spinbutton|slider|listbox|iframe)$/;
const SHORTEST_RUN = 3;

export const isField = (role: string): boolean => FIELD.test(role);

/** Neighbours that are `clickable` need not be alike: they may be a row and its icons. */
const isShared = (role: string): boolean => !isField(role) && role !== 'clickable';

export const withoutRefs = (text: string): string => text.replace(/ \[e\d+\]/g, '');

function joinAlike(lines: string[]): string[] {
  const runs: { prefix: string; role: string | undefined; lines: string[] }[] = [];
  for (const line of lines) {
    const [, prefix = '', role] = ALONE.exec(line) ?? [];
    const last = runs.at(-1);
    if (role && isShared(role) && last?.role === role && last.prefix === prefix) last.lines.push(line);
    else runs.push({ prefix, role, lines: [line] });
  }
  return runs.flatMap(({ prefix, lines }) =>
    lines.length < SHORTEST_RUN ? lines : prefix + lines.map((line) => line.slice(prefix.length)).join(' '),
  );
}

/** Controls of one role that follow each other share a line, and say their role once: `link "A" [e1], "B" [e2], "C" [e3]`. */
export const shareRoles = (lines: string[]): string[] =>
  joinAlike(lines).map((line) =>
    line.replace(RUN, (run, role: string) =>
      isShared(role)
        ? `${role} ${[...run.matchAll(CONTROL)].map(([control]) => control.slice(role.length + 1)).join(', ')}`
        : run,
    ),
  );
