import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

const bytes = new Uint8Array(readFileSync(join(__dirname, '../../fixtures/suites/berry-picker/suite.jar')));

export const GAME = { name: 'berry.jar', bytes };
/** Colours that only the game has. The berry is its icon too. */
export const COLORS = { berry: 0xe03060, grass: 0x204830, gold: 0xffcc00 };

/** The game with some of its manifest's text replaced. */
export function gameWith(from, to) {
  const entries = unzipSync(bytes);
  entries['META-INF/MANIFEST.MF'] = strToU8(strFromU8(entries['META-INF/MANIFEST.MF']).replaceAll(from, to));
  return { name: GAME.name, bytes: zipSync(entries) };
}

export function descriptor({ name = 'Berry Picker', vendor = 'Jamjar', more = '' } = {}) {
  const identity = `MIDlet-Name: ${name}\nMIDlet-Vendor: ${vendor}\nMIDlet-Version: 1.0\n`;
  const text = `${identity}MIDlet-Jar-URL: berry.jar\nMIDlet-Jar-Size: ${bytes.length}\n${more}`;
  return { name: 'berry.jad', bytes: strToU8(text) };
}
