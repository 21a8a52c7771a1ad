/** Builds the files of suites that are installed but never run. They are valid, or damaged as real ones are. */
import { deflateRawSync } from 'node:zlib';
import { encode } from 'fast-png';

export const bytesOf = (data, encoding = 'utf8') => new Uint8Array(Buffer.from(data, encoding));

const little = (size, value) => Array.from({ length: size }, (_, i) => (value >>> (8 * i)) & 255);

/**
 * Writes a zip from an object or from pairs, whose names and contents are text or bytes. Every checksum is wrong.
 * `streamed` puts the sizes after the data, and `declaredSize` lies about what each entry inflates to.
 */
export function zipOf(entries, { streamed = false, encrypted = false, declaredSize = null } = {}) {
  const [body, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of Array.isArray(entries) ? entries : Object.entries(entries)) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const packed = data.length > 0 ? deflateRawSync(data, { level: 1 }) : Buffer.of(3, 0);
    const sizes = [0xbad, packed.length, declaredSize ?? data.length].flatMap((value) => little(4, value));
    const start = [20, 0, (streamed ? 8 : 0) | (encrypted ? 1 : 0), 0, 8, 0, 0, 0, 33, 0];
    const lengths = [...little(2, name.length), 0, 0];
    const header = [0x50, 0x4b, 3, 4, ...start, ...(streamed ? sizes.map(() => 0) : sizes), ...lengths, ...name];
    const local = Buffer.concat([
      Buffer.from(header),
      packed,
      Buffer.from(streamed ? [0x50, 0x4b, 7, 8, ...sizes] : []),
    ]);
    const rest = [...Array(10).fill(0), ...little(4, offset), ...name];
    directory.push(Buffer.from([0x50, 0x4b, 1, 2, 20, 0, ...start, ...sizes, ...lengths, ...rest]));
    body.push(local);
    offset += local.length;
  }
  const [count, listing] = [little(2, directory.length), Buffer.concat(directory)];
  const end = [
    0x50,
    0x4b,
    5,
    6,
    0,
    0,
    0,
    0,
    ...count,
    ...count,
    ...little(4, listing.length),
    ...little(4, offset),
    0,
    0,
  ];
  return new Uint8Array(Buffer.concat([...body, listing, Buffer.from(end)]));
}

/** A class with no members. Its constants include a long, which takes two places. */
export function classOf(name, superName = 'javax/microedition/midlet/MIDlet', accessFlags = 0x21) {
  const text = (value) => [1, 0, value.length, ...Buffer.from(value)];
  const constants = [5, 0, 0, 0, 0, 0, 0, 0, 9, ...text(name), 7, 0, 3, ...text(superName), 7, 0, 5];
  const header = [accessFlags >> 8, accessFlags & 255, 0, 4, 0, 6];
  return Uint8Array.of(0xca, 0xfe, 0xba, 0xbe, 0, 3, 0, 45, 0, 7, ...constants, ...header, ...Array(8).fill(0));
}

/** A PNG of one colour, given as red, green, blue and alpha. */
export function pngOf(width, height, rgba) {
  return encode({ width, height, data: Uint8Array.from({ length: width * height * 4 }, (_, i) => rgba[i % 4]) });
}

export const ICON = pngOf(16, 16, [255, 0, 255, 255]);

export const ATTRIBUTES = {
  'MIDlet-Name': 'Marbles',
  'MIDlet-Vendor': 'Jamjar',
  'MIDlet-Version': '1.2',
  'MIDlet-1': 'Marbles, /icon.png, game.Marbles',
  'MicroEdition-Profile': 'MIDP-2.0',
  'MicroEdition-Configuration': 'CLDC-1.1',
};

export const CONTENTS = { 'game/Marbles.class': classOf('game/Marbles'), 'icon.png': ICON };

/** The text of a manifest or descriptor: `ATTRIBUTES` with some changes, in which `null` leaves one out. */
export function textOf(changes = {}) {
  const attributes = Object.entries({ ...ATTRIBUTES, ...changes }).filter(([, value]) => value !== null);
  return attributes.map(([name, value]) => `${name}: ${value}\r\n`).join('');
}

export const fileOf = (name, content) => ({ name, bytes: bytesOf(content) });

export function jarWith(manifest, contents = CONTENTS, options = {}) {
  return fileOf('marbles.jar', zipOf({ 'META-INF/MANIFEST.MF': manifest, ...contents }, options));
}

export const jarOf = (changes = {}, contents = {}) => jarWith(textOf(changes), { ...CONTENTS, ...contents });

export function jadOf(jar, changes = {}) {
  return fileOf('marbles.jad', textOf({ 'MIDlet-Jar-URL': jar.name, 'MIDlet-Jar-Size': jar.bytes.length, ...changes }));
}
