#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { prestartKeeper } from '@szkrabok/keeper/prestart';

// First, so that the keeper's code loads on another core while this server's does.
prestartKeeper();
// The server only forwards calls, so keep V8's young generation from growing while its code loads.
setFlagsFromString('--semi-space-growth-factor=1');
await (await import('./main.ts')).main();
