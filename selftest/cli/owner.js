// A program that owns a profile's browser through the library. Arguments: the runtime's URL, and a page to open.
const [runtime, url] = process.argv.slice(2);
const { launch } = await import(runtime);
const { context, cdpEndpoint, close } = await launch({ profile: 'work' });
await (context.pages()[0] ?? (await context.newPage())).goto(url);
process.once('SIGTERM', () => close().then(() => process.exit()));
console.log(cdpEndpoint);
