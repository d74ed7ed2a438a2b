import { writeFileSync } from 'node:fs';
import { apiAt, originAt, type Application } from './application.ts';
import { missingPrograms } from './programs.ts';

const row = { z: 'prices', y: 60 };
const FLOWS = [
  { id: 'prices', type: 'tab', label: 'Prices' },
  { ...row, x: 110, id: 'order', type: 'inject', name: 'Order', props: [], repeat: '', topic: '', wires: [['tax']] },
  { ...row, x: 280, id: 'tax', type: 'function', name: 'Add tax', func: 'return msg;', outputs: 1, wires: [['total']] },
  { ...row, x: 450, id: 'total', type: 'debug', name: 'Total', active: true, wires: [] },
  { id: 'scratch', type: 'tab', label: 'Scratch' },
];

export const nodeRed: Application = {
  name: 'Node-RED',
  missing: () => missingPrograms('node-red'),
  install: 'npm install --prefix DIR node-red@4, and add DIR/node_modules/.bin to APPS_PATH',
  async start(sandbox, port) {
    const origin = originAt(port);
    const settings = {
      uiHost: '127.0.0.1',
      uiPort: port,
      flowFile: 'flows.json',
      telemetry: { enabled: false },
      externalModules: { palette: { allowInstall: false } },
      editorTheme: { tours: false },
    };
    writeFileSync(sandbox.path('settings.json'), JSON.stringify(settings));
    writeFileSync(sandbox.path('flows.json'), JSON.stringify(FLOWS));
    const get = apiAt(origin);
    await sandbox.serve(['node-red', '--userDir', sandbox.folder, '--settings', sandbox.path('settings.json')], () =>
      get('/flow/prices'),
    );
    return { origin, get, cookies: [] };
  },
};
