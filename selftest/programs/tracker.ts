import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const escaped = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const USUAL = {
  button: 'Create',
  label: 'Subject',
  /** Where the form is sent. */
  action: '/issues',
  /** More markup for the form. */
  extra: '',
  /** A new issue is not shown, and the answer is this. */
  answer: '',
  /** The login that is accepted, if one is needed. */
  session: '',
  /** Between storing an issue and answering. */
  delay: 0,
  hasList: true,
};

/** The routes of a small issue tracker, which a test can change as a new release would. */
export function createTracker() {
  const issues: { id: number; subject: string; priority: string; hours: string; closed?: boolean }[] = [];
  const site = { ...USUAL, logins: 0, open: 0, mostOpen: 0, posts: [] as string[] };
  const page = (response: ServerResponse, body: string, status = 200) =>
    void response
      .writeHead(status, { 'content-type': 'text/html; charset=utf-8' })
      .end(`<!doctype html><title>Tracker</title><link rel="icon" href="data:,">${body}`);
  const goTo = (response: ServerResponse, location: string, headers = {}) =>
    void response.writeHead(303, { location, ...headers }).end();
  const fieldsOf = async (request: IncomingMessage) =>
    new URLSearchParams(Buffer.concat(await request.toArray()).toString());
  const nav = () =>
    `<nav><a href="/issues">Issues</a> <a href="/new">New issue</a> ${site.session && '<a href="/logout">Sign out</a>'}</nav>`;
  const form = (said = '', given = new URLSearchParams()) => `${nav()}<h1>New issue</h1>${said}
    <form method="post" action="${site.action}"><input type="hidden" name="csrf" value="k3j4h5">
    <p><label>${site.label} <input name="subject" value="${escaped(given.get('subject') ?? '')}"></label>
    <p><label>Priority <select name="priority">${['Low', 'Normal', 'High'].map((each) => `<option ${each === (given.get('priority') ?? 'Normal') ? 'selected' : ''}>${each}`).join('')}</select></label>
    <p><label>Hours <input name="hours" value="${escaped(given.get('hours') ?? '')}"></label>${site.extra}
    <p><button type="button">Preview</button> <button>${site.button}</button></form>`;

  async function create(request: IncomingMessage, response: ServerResponse) {
    const given = await fieldsOf(request);
    const subject = given.get('subject') ?? '';
    if (!subject || subject.startsWith('Spam'))
      return page(
        response,
        form(`<p role="alert" class="error">Subject ${subject ? 'looks like spam' : 'cannot be blank'}</p>`, given),
      );
    const id = issues.push({
      id: issues.length + 1,
      subject,
      priority: String(given.get('priority')),
      hours: String(given.get('hours')),
    });
    site.mostOpen = Math.max(site.mostOpen, ++site.open);
    await sleep(site.delay);
    site.open--;
    if (subject.startsWith('Crash')) return page(response, '<h1>Internal error</h1>', 500);
    return site.answer ? page(response, `${nav()}<p>${site.answer}`) : goTo(response, `/issues/${id}?made`);
  }

  function list(query: string) {
    const shown = issues.filter(({ subject, closed }) => !closed && subject.includes(query));
    const rows = shown.map(
      ({ id, subject, priority }) =>
        `<tr><th>Issue ${id}<td>${escaped(subject)}<td>${priority}<td><form method="post" action="/issues/${id}/close"><button>Close</button></form>`,
    );
    const table =
      shown.length > 0
        ? `<table><tr><th>Number<th>Subject<th>Priority<th>${rows.join('')}</table>`
        : '<p>No issues found.';
    return `${nav()}<h1>Issues</h1>${site.hasList ? table : '<p>Try the new board!'}`;
  }

  async function serve(request: IncomingMessage, response: ServerResponse) {
    const { pathname, searchParams } = new URL(String(request.url), 'http://x');
    const isIn = !site.session || request.headers.cookie?.includes(`session=${site.session}`);
    const isPost = request.method === 'POST';
    if (pathname === '/login' && isPost && (await fieldsOf(request)).get('password') === 'correct-horse-9')
      return (site.logins++, goTo(response, '/issues', { 'set-cookie': `session=${site.session}` }));
    if (pathname === '/login' && !isIn)
      return page(
        response,
        `<ul><li><a href="/a">Help</a><li><a href="/b">Terms</a><li><a href="/c">Register</a></ul><form method="post"><label>User <input name="user"></label><label>Password <input type="password" name="password"></label><button>Log in</button></form>`,
      );
    if (!isIn || pathname === '/login') return goTo(response, isIn ? '/issues' : '/login');
    if (isPost) site.posts.push(pathname);
    const [, id, what] = /^\/issues\/(\d+)(?:\/(\w+))?$/.exec(pathname) ?? [];
    const issue = issues[Number(id) - 1];
    if (issue && what === 'close') return ((issue.closed = true), goTo(response, '/issues'));
    if (issue)
      return page(
        response,
        `${nav()}${searchParams.has('made') ? `<p role="status" class="success">Issue ${id} created.</p>` : ''}<h1>${escaped(issue.subject)}</h1><form method="post" action="/issues/${id}/close"><button>Close</button></form>`,
      );
    if (isPost) return create(request, response);
    if (pathname === '/issues') return page(response, list(searchParams.get('q') ?? ''));
    return pathname === '/new' ? page(response, form()) : page(response, `${nav()}Not found`, 404);
  }

  return {
    routes: { '/*': serve },
    issues,
    site,
    subjects: () => issues.map(({ subject }) => subject),
    add: (...subjects: string[]) =>
      subjects.forEach((subject) => issues.push({ id: issues.length + 1, subject, priority: 'Low', hours: '' })),
    reset() {
      issues.length = 0;
      Object.assign(site, USUAL, { logins: 0, mostOpen: 0, posts: [] });
    },
  };
}

/** The job that a save of one new issue gives. */
export const addIssue = (origin: string, tags = '') => `/**
 * Add an issue
 * @version 1
 * @site ${origin}
 * @param {string} subject
 * @param {string} [priority]
 * @param {number} [hours]
${tags && ` * ${tags}\n`} */
goto('/new');
fill({ Subject: args.subject, Priority: args.priority, Hours: args.hours }, 'button "Create"');
expect({ sends: 'POST /issues', at: '/issues/{n}', says: 'Issue {n} created.' });
`;
