// Keeps a file open as another program would: `shared` as a reader does, `alone` as Chrome does its cookies.
const { existsSync, openSync, readdirSync } = process.getBuiltinModule('node:fs');
const { basename, dirname } = process.getBuiltinModule('node:path');

const [file, manner] = process.argv.slice(2);
const UV_FS_O_EXLOCK = 0x10000000;

openSync(file, manner === 'alone' ? UV_FS_O_EXLOCK : 'r');
console.log('holding');

// A reader stays until a moment after a draft of the file has appeared, so its replacement is sure to meet it.
const hasDraft = () => readdirSync(dirname(file)).some((name) => new RegExp(`^${basename(file)}\\.\\d+$`).test(name));
setInterval(() => {
  if (manner === 'alone' ? existsSync('let-go') : hasDraft()) setTimeout(process.exit, 500);
}, 1);
