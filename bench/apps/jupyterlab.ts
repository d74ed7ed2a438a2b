import { mkdirSync, writeFileSync } from 'node:fs';
import { apiAt, originAt, PASSWORD, type Application } from './application.ts';
import { missingPrograms } from './programs.ts';

const FILES = {
  'notes.txt': 'Nothing yet.\n',
  'old.csv': 'month,total\nMay,12\n',
  'sales.csv': 'month,total\nJune,14\n',
};

export const jupyterLab: Application = {
  name: 'JupyterLab',
  missing: () => missingPrograms('jupyter-lab'),
  install: 'micromamba create -p DIR -c conda-forge jupyterlab ipykernel, and add DIR/bin to APPS_PATH',
  async start(sandbox, port) {
    const origin = originAt(port);
    mkdirSync(sandbox.path('files'));
    for (const [name, text] of Object.entries(FILES)) writeFileSync(sandbox.path('files', name), text);
    const options = [
      '--allow-root',
      '--no-browser',
      '--ip=127.0.0.1',
      `--port=${port}`,
      '--ServerApp.port_retries=0',
      '--ServerApp.root_dir=files',
      '--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate',
      '--LabApp.news_url=None',
      '--LabApp.extension_manager=readonly',
    ];
    const get = apiAt(`${origin}/api`, { authorization: `token ${PASSWORD}` });
    await sandbox.serve(['jupyter-lab', ...options], () => get('/contents'), { JUPYTER_TOKEN: PASSWORD });
    const login = await fetch(`${origin}/lab?token=${PASSWORD}`, { redirect: 'manual' });
    return { origin, get, cookies: login.headers.getSetCookie() };
  },
};
