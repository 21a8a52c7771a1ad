import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { encodePng, toRgba } from '../../tools/cli/png.ts';

/** Fails unless the screen is exactly the picture in a file. `UPDATE_PICTURES=1` makes it so. */
export function expectScreen(screen, expectedPath, actualPath) {
  rmSync(actualPath, { force: true });
  if (shows(readFileSync(expectedPath), screen)) return;
  const accept = process.env.UPDATE_PICTURES === '1';
  writeFileSync(accept ? expectedPath : actualPath, encodePng(screen));
  if (!accept)
    throw new Error(`The screen differs from ${expectedPath}. See ${actualPath}; UPDATE_PICTURES=1 accepts it.`);
}

function shows(png, screen) {
  if (png.length === 0) return false;
  const { width, data } = decode(png);
  return width === screen.width && Buffer.from(data).equals(toRgba(screen));
}
