// Preloaded into the CLI. KILL_AT="interact_press+1" kills it as it is about to take the first step after that one.
import fs from 'node:fs';
import http from 'node:http';
import { syncBuiltinESMExports } from 'node:module';

const [anchor, offset = 0] = process.env.KILL_AT.split('+');
let left;

function watch(module, name, describe) {
  const original = module[name];
  module[name] = (...args) => {
    if (left === undefined && describe(...args).includes(anchor)) left = Number(offset);
    if (left !== undefined && left-- === 0) process.kill(process.pid, 'SIGKILL');
    return original(...args);
  };
}

watch(http, 'request', (url) => String(url));
watch(fs, 'renameSync', (_from, to) => `rename ${to}`);
watch(fs, 'rmSync', (file) => `remove ${file}`);
syncBuiltinESMExports();
