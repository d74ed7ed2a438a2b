#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { prestartKeeper } from '@szkrabok/keeper/prestart';

// First, so that the keeper's code loads on another core while this server's does.
prestartKeeper();
// A server only passes calls on, and has no use for the large young generation that loading its code would grow.
setFlagsFromString('--semi-space-growth-factor=1');
await (await import('./main.ts')).main();
