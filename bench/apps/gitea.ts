import { writeFileSync, chmodSync } from 'node:fs';
import { apiAt, logIn, originAt, PASSWORD, USER, type Application } from './application.ts';
import { missingPrograms } from './programs.ts';

const ISSUES = ['Totals are off by one', 'Add a yearly view', 'Import from CSV', 'Dates ignore the time zone'];
const LABELS = { bug: '#ee0701', feature: '#84b6eb', question: '#cc317c', urgent: '#fbca04' };

export const gitea: Application = {
  name: 'Gitea',
  missing: () => missingPrograms('gitea', 'git'),
  install: 'micromamba create -p DIR -c conda-forge gitea git, and add DIR/bin to APPS_PATH',
  refusesRoot: true,
  async start(sandbox, port) {
    const origin = originAt(port);
    const settings = [
      `RUN_USER = ${sandbox.username}`,
      `WORK_PATH = ${sandbox.folder}`,
      `[server]\nHTTP_ADDR = 127.0.0.1\nHTTP_PORT = ${port}\nROOT_URL = ${origin}/`,
      'DISABLE_SSH = true\nOFFLINE_MODE = true',
      '[database]\nDB_TYPE = sqlite3',
      '[security]\nINSTALL_LOCK = true',
      '[service]\nDISABLE_REGISTRATION = true',
      '[cron.update_checker]\nENABLED = false',
    ];
    const file = sandbox.path('app.ini');
    writeFileSync(file, settings.join('\n'));
    // Gitea adds its secrets to the file, and may run as another user. The folder keeps everyone else out.
    chmodSync(file, 0o666);

    const command = ['gitea', '--config', file] as const;
    const account = [`--username=${USER}`, `--password=${PASSWORD}`, `--email=${USER}@example.test`];
    await sandbox.run(...command, 'migrate');
    await sandbox.run(...command, 'admin', 'user', 'create', ...account, '--must-change-password=false');
    const api = apiAt(`${origin}/api/v1`, { authorization: `Basic ${btoa(`${USER}:${PASSWORD}`)}` });
    await sandbox.serve([...command, 'web'], () => api('/version'));

    await api('/user/repos', { name: 'ledger', description: 'Household accounts', auto_init: true, readme: 'Default' });
    for (const [name, color] of Object.entries(LABELS)) await api(`/repos/${USER}/ledger/labels`, { name, color });
    for (const title of ISSUES) await api(`/repos/${USER}/ledger/issues`, { title, body: 'Seen in the March report.' });
    return { origin, get: api, cookies: await logIn(`${origin}/user/login`, { user_name: USER, password: PASSWORD }) };
  },
};
