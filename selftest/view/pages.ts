import type { IncomingMessage, ServerResponse } from 'node:http';

export const ROW = 50;
export const PASSWORD = 'correct horse 9!';
export const CODE = '480213';

/** One control to a row, so that a test knows where each is without asking the browser. */
export const rows = (...controls: string[]) => `<meta name="viewport" content="width=device-width">
<style>body{margin:0;font:16px sans-serif} .row{display:flow-root;height:${ROW}px} .row>*{box-sizing:border-box;width:260px;height:${ROW - 4}px;margin:2px;display:block}</style>
${controls.map((control) => `<div class="row">${control}</div>`).join('')}`;

const html = (response: ServerResponse, body: string, headers = {}) =>
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(`<!doctype html>${body}`);

const formOf = async (request: IncomingMessage) =>
  new URLSearchParams(Buffer.concat(await request.toArray()).toString());

export const PAGES = {
  '/login': `<title>Sign in</title><form method="post" action="/password">${rows(
    '<input name="user" aria-label="User">',
    '<input name="password" type="password" aria-label="Password">',
    '<button>Sign in</button>',
  )}</form>`,
  async '/password'(request, response) {
    if ((await formOf(request)).get('password') !== PASSWORD) return html(response, 'Wrong password');
    const field = '<input name="answer" autocomplete="one-time-code" aria-label="Code">';
    html(response, `<title>Second step</title><form action="/code">${rows(field, '<button>Verify</button>')}</form>`);
  },
  '/code'(request, response) {
    const isRight = request.url.endsWith(`answer=${CODE}`);
    html(response, `<title>Checked</title>${isRight ? `Code ${CODE} accepted` : 'Wrong code'}`, {
      ...(isRight && { 'set-cookie': 'sid=l0gg3d-1n' }),
    });
  },
  '/account': (request, response) =>
    html(response, request.headers.cookie?.includes('l0gg3d-1n') ? '<h1>Welcome back</h1>' : '<h1>Who are you?</h1>'),
  '/note': `<title>Note</title>${rows(
    '<textarea id="text" aria-label="Note" oninput="report(`text ${value}`)"></textarea>',
    '<button id="send" onclick="report(`sent ${text.value}`); result.textContent = `Sent ${text.value}`">Send</button>',
    '<p id="result"></p>',
    '<a href="/account">Account</a>',
  )}<div style="height:3000px"></div>
  <script>addEventListener('scrollend', () => report('scrolled ' + scrollY))</script>`,
  '/spots': `<meta name="viewport" content="width=device-width"><body style="margin:0;height:100vh;background:#c00"
    onclick="report(JSON.stringify([event.clientX / innerWidth, event.clientY / innerHeight]))">`,
  '/controls': `<title>Controls</title>${rows(
    `<select aria-label="Size" onchange="report('size ' + value)"><option>Small<option disabled>Medium<option>Large</select>`,
    `<button onclick="report('name ' + prompt('Your name?', 'Ann'))">Prompt</button>`,
    `<button onclick="Notification.requestPermission().then((answer) => report('permission ' + answer))">Notify</button>`,
    `<input type="file" onchange="files[0].text().then((text) => report(files[0].name + ' holds ' + text))">`,
    `<button onclick="open('/popup', 'popup', 'width=500,height=400')">Sign in with a popup</button>`,
    '<a href="/invoice">Invoice</a>',
    '<a href="/private">Private</a>',
    `<input type="date" aria-label="Day" style="width:150px" onchange="report('day ' + value)">`,
  )}<script>onmessage = ({ data }) => report(data)</script>`,
  '/popup': `<title>Popup</title>${rows(`<button onclick="opener.postMessage('signed in', '*'); window.close()">Allow</button>`)}`,
  '/invoice': (_, response) =>
    response.writeHead(200, { 'content-disposition': `attachment; filename*=UTF-8''faktura-%C5%BC.txt` }).end('12 PLN'),
  '/private'(request, response) {
    if (request.headers.authorization === `Basic ${btoa(`ann:${PASSWORD}`)}`)
      return html(response, '<title>Inside</title>');
    response.writeHead(401, { 'www-authenticate': 'Basic realm="Staff"' }).end();
  },
};
