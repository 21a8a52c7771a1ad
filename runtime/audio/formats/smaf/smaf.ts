/** Yamaha's Synthetic music Mobile Application Format: its chunks, and the tracks that they hold. */
import { hasTag, viewOf } from '../../../kernel/bytes.ts';
import { readHandyPhone } from './handyphone.ts';
import { expandHuffman } from './huffman.ts';
import { readMobile } from './mobile.ts';
import { CONTROLLER, MAX_SEQUENCE_BYTES, MAX_VALUE, Sequence, type SmafEvent, STATUS, type Wave } from './sequence.ts';

export interface Smaf {
  /** Those of all the tracks, in order of time. No two tracks share a channel. */
  readonly events: readonly SmafEvent[];
  /** In microseconds. */
  readonly duration: number;
  /** Whether it has notes for a synthesizer, and not only waves. */
  readonly hasScore: boolean;
}

interface Chunk {
  /** The last byte of its name, which numbers a track or a wave. */
  readonly number: number;
  readonly body: Uint8Array;
}

const FORM = { handyPhone: 0, compressedMobile: 1, mobile: 2 } as const;
const HEADER_BYTES = { chunk: 8, handyPhoneTrack: 6, mobileTrack: 20, audioTrack: 6, streamWave: 3 } as const;
const CHANNELS = { handyPhoneTrack: 4, score: 16 } as const;
const MAX_AUDIO_TRACKS = 4;
/** Microseconds per tick, by their codes. */
const TIME_BASES: Partial<Record<number, number>> = {
  0: 1000,
  1: 2000,
  2: 4000,
  3: 5000,
  16: 10_000,
  17: 20_000,
  18: 40_000,
  19: 50_000,
};
const AUDIO_RATES = [4000, 8000, 11_025, 22_050, 44_100];
/** The high four bits of each key are the code of a format, and the low four that of a sample size. */
type Encodings = Partial<Record<number, Wave['encoding']>>;
const AUDIO_ENCODINGS: Encodings = { 1: 'signed8', 3: 'signed16', 16: 'adpcm' };
const STREAM_ENCODINGS: Encodings = {
  1: 'signed8',
  3: 'signed16',
  17: 'unsigned8',
  19: 'unsigned16',
  32: 'adpcm',
};

export const isSmaf = (bytes: Uint8Array): boolean => hasTag(bytes, 0, 'MMMD');

/** Returns `null` unless the file has a track in a form that we know. A truncated file plays up to where it ends. */
export function readSmaf(file: Uint8Array): Smaf | null {
  const [whole] = isSmaf(file) ? chunksIn(file, 'MMMD') : [];
  if (!whole) return null;
  const audioTracks = chunksIn(whole.body, 'ATR')
    .slice(0, MAX_AUDIO_TRACKS)
    .map(({ body }, index) => readAudioTrack(body, CHANNELS.score + index * CHANNELS.handyPhoneTrack));
  const tracks = [...readScore(chunksIn(whole.body, 'MTR')), ...audioTracks].filter((track) => track !== null);
  if (tracks.length === 0) return null;
  const events = tracks.flatMap((track) => track.events).sort((a, b) => a.time - b.time);
  return {
    events,
    duration: tracks.reduce((longest, { duration }) => Math.max(longest, duration), 0),
    hasScore: events.some((event) => 'sound' in event && event.sound.kind !== 'wave'),
  };
}

/** The chunks whose names start with a tag. Sizes that run past the end are cut to it. */
function chunksIn(bytes: Uint8Array, tag: string): Chunk[] {
  const chunks: Chunk[] = [];
  const view = viewOf(bytes);
  for (let at = 0; at + HEADER_BYTES.chunk <= bytes.length; ) {
    const start = at + HEADER_BYTES.chunk;
    const end = start + view.getUint32(at + 4);
    if (hasTag(bytes, at, tag)) chunks.push({ number: bytes[at + 3], body: bytes.subarray(start, end) });
    at = end;
  }
  return chunks;
}

/**
 * A file may hold the same music for several of Yamaha's chips, and only the newest version is played. Track 0 is for
 * the MA-1, tracks 1 to 4 together are for the MA-2, and each Mobile track is for one later chip.
 */
function readScore(tracks: readonly Chunk[]): (Sequence | null)[] {
  const mobile = tracks.findLast(({ body }) => body[0] === FORM.mobile || body[0] === FORM.compressedMobile);
  if (mobile) return [readMobileTrack(mobile.body)];
  const handyPhone = tracks.filter(({ body }) => body[0] === FORM.handyPhone);
  return handyPhone
    .filter(({ number }) => number > 0 || handyPhone.length === 1)
    .slice(0, CHANNELS.score / CHANNELS.handyPhoneTrack)
    .map(({ body }, index) => {
      const [data] = chunksIn(body.subarray(HEADER_BYTES.handyPhoneTrack), 'Mtsq');
      const sequence = openSequence(data?.body, body[2], body[3]);
      if (sequence) readHandyPhone(sequence, index * CHANNELS.handyPhoneTrack);
      return sequence;
    });
}

function readMobileTrack(track: Uint8Array): Sequence | null {
  const contents = track.subarray(HEADER_BYTES.mobileTrack);
  const waves = new Map<number, Wave>();
  for (const { number, body } of chunksIn(contents, 'Mtsp').flatMap((streams) => chunksIn(streams.body, 'Mwa'))) {
    const [encoding, rate] = [STREAM_ENCODINGS[body[0] & 0x7f], (body[1] << 8) | body[2]];
    const data = body.subarray(HEADER_BYTES.streamWave);
    if (encoding && rate > 0) waves.set(number, { encoding, rate, data, channels: 1 + (body[0] >> 7) });
  }
  const data = chunksIn(contents, 'Mtsq').at(0)?.body;
  const isCompressed = track[0] === FORM.compressedMobile;
  const sequence = openSequence(data && isCompressed ? expandHuffman(data) : data, track[2], track[3]);
  if (sequence) readMobile(sequence, waves);
  return sequence;
}

function readAudioTrack(track: Uint8Array, firstChannel: number): Sequence | null {
  const [form, , waveType, sampleSize, waitCode, gateCode] = track;
  const contents = track.subarray(HEADER_BYTES.audioTrack);
  const [encoding, rate] = [AUDIO_ENCODINGS[(waveType & 0x70) | (sampleSize >> 4)], AUDIO_RATES[waveType & 15]];
  const sequence = openSequence(chunksIn(contents, 'Atsq').at(0)?.body, waitCode, gateCode);
  if (form !== FORM.handyPhone || !encoding || !rate || !sequence) return null;
  const format = { encoding, rate, channels: 1 + (waveType >> 7) };
  const waves = new Map(chunksIn(contents, 'Awa').map(({ number, body }) => [number, { ...format, data: body }]));
  // Unlike a score's channels, these start at full volume.
  for (let channel = 0; channel < CHANNELS.handyPhoneTrack; channel++)
    sequence.addSetting(firstChannel + channel, STATUS.control, CONTROLLER.volume, MAX_VALUE);
  readHandyPhone(sequence, firstChannel, waves);
  return sequence;
}

function openSequence(data: Uint8Array | undefined, waitCode: number, gateCode: number): Sequence | null {
  const [wait, gate] = [TIME_BASES[waitCode], TIME_BASES[gateCode]];
  return data && data.length <= MAX_SEQUENCE_BYTES && wait && gate ? new Sequence(data, { wait, gate }) : null;
}
