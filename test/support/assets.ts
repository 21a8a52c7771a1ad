import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The handset's real assets, read from the checkout. */
export const assets = { read: (path) => new Uint8Array(readFileSync(join(__dirname, '../../assets', path))) };
