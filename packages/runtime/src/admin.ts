export { SzkrabokError } from './error.ts';
