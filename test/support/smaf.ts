/** Builds SMAF files. Every track's waits and notes are in ticks of 4 ms, unless it is given other time bases. */
import { ascii, bigEndian } from './sounds.ts';

export const chunk = (name, ...parts) => [...ascii(name), ...bigEndian(parts.flat().length), ...parts.flat()];
const numbered = (name, number) => name + String.fromCharCode(number);

/** Players ignore the checksum in the last two bytes. */
export const smafFile = (...tracks) =>
  Uint8Array.from(chunk('MMMD', chunk('CNTI', [0, 0, 1, 0, 0]), ...tracks, [0, 0]));

export const handyPhoneTrack = (number, events, timeBases = [2, 2]) =>
  chunk(numbered('MTR', number), [0, 0, ...timeBases, 0, 0], chunk('Mtsq', events, [0, 0, 0, 0]));

/** Each wave is its three bytes of format and its data, under its number. */
export function mobileTrack(events, { waves = {}, isCompressed = false } = {}) {
  const sequence = [...events, 0, 0xff, 0x2f, 0];
  const streams = Object.entries(waves).map(([number, wave]) => chunk(numbered('Mwa', Number(number)), wave));
  return chunk(
    numbered('MTR', 5),
    [isCompressed ? 1 : 2, 0, 2, 2, ...Array(16).fill(0)],
    chunk('Mtsq', isCompressed ? compress(sequence) : sequence),
    chunk('Mtsp', ...streams),
  );
}

/** A track that has one wave, numbered 1. */
export const audioTrack = (waveType, data, events) =>
  chunk('ATR\0', [0, 0, ...waveType, 2, 2], chunk('Atsq', events, [0, 0, 0, 0]), chunk('Awa\x01', data));

/** Uses a lopsided tree, in which the bytes' codes are 0, 10, 110 and so on. */
function compress(bytes) {
  const values = [...new Set(bytes)];
  const isLast = (index) => index === values.length - 1;
  const tree = values.map((value, index) => `${isLast(index) ? '' : '1'}0${value.toString(2).padStart(8, '0')}`);
  const codes = bytes
    .map((byte) => values.indexOf(byte))
    .map((index) => '1'.repeat(index) + (isLast(index) ? '' : '0'));
  const packed = [...tree, ...codes].join('').match(/.{1,8}/g);
  return [...bigEndian(bytes.length), ...packed.map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2))];
}

/** A second of a sine wave at 8,000 samples a second, as signed bytes. */
export const sineBytes = (hertz) =>
  Array.from({ length: 8000 }, (_, i) => Math.round(100 * Math.sin((2 * Math.PI * hertz * i) / 8000)) & 255);

/** A flute plays A (440 Hz) and then the A above, half a second each. */
export const HANDYPHONE_FLUTE = [0, 0, 0x30, 73, 0, 0x29, 125, 125, 0x39, 125];
export const MOBILE_FLUTE = [0, 0xc0, 73, 0, 0x90, 69, 100, 125, 125, 0x80, 81, 125];

export const SMAF_FILES = {
  handyPhone: smafFile(handyPhoneTrack(1, HANDYPHONE_FLUTE)),
  mobile: smafFile(mobileTrack(MOBILE_FLUTE)),
  compressed: smafFile(mobileTrack(MOBILE_FLUTE, { isCompressed: true })),
  /** The flute's first note, and then a wave in place of its second. */
  streamWave: smafFile(
    mobileTrack([...MOBILE_FLUTE.slice(0, 8), 0, 0xb1, 0, 0x7d, 125, 0x91, 0, 127, 125], {
      waves: { 1: [0x01, 0x1f, 0x40, ...sineBytes(880).slice(0, 4000)] },
    }),
  ),
  /** Four samples to a cycle, which is 2,000 Hz, for 100 ms. */
  adpcm: smafFile(audioTrack([0x11, 0], Array(200).fill([0x77, 0xff]).flat(), [0, 1, 25])),
};
