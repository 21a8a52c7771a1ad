import { strToU8 } from 'fflate';
import { hasTag, viewOf } from '../../kernel/bytes.ts';
import { riffChunk } from './wav.ts';

/** A channel or system-exclusive message, with its status byte, at a time in microseconds. */
export interface MidiMessage {
  readonly time: number;
  readonly bytes: number[];
}

export interface Song {
  readonly messages: readonly MidiMessage[];
  readonly duration: number;
}

export interface MidiFile extends Song {
  /** Each change of tempo, in microseconds per quarter note. */
  readonly tempos: readonly { readonly time: number; readonly tempo: number }[];
  /** The first track's text events, by their type. */
  readonly texts: readonly { readonly type: number; readonly data: number[] }[];
}

/** An event with neither a message nor a tempo only takes up time. */
interface TrackEvent {
  readonly tick: number;
  readonly bytes?: number[];
  /** Microseconds per quarter note. */
  readonly tempo?: number;
  readonly text?: MidiFile['texts'][number];
}

const SYSTEM_EXCLUSIVE = 0xf0;
const META = 0xff;
const END_OF_TRACK = 0x2f;
const SET_TEMPO = 0x51;
const LAST_TEXT_TYPE = 0x0f;
export const DEFAULT_TEMPO = 500_000;

/** Reads a Standard MIDI File, alone or inside RIFF. A truncated track plays up to where it ends. */
export function readMidi(file: Uint8Array): MidiFile | null {
  const bytes = (hasTag(file, 8, 'RMID') && riffChunk(file, 'data')) || file;
  if (!hasTag(bytes, 0, 'MThd') || bytes.length < 14) return null;
  const view = viewOf(bytes);
  const tracksAreSequential = view.getUint16(8) === 2;
  const trackCount = view.getUint16(10);
  const division = view.getInt16(12);
  if (division === 0 || (division < 0 && bytes[13] === 0)) return null;

  const tracks: TrackEvent[][] = [];
  for (let at = 8 + view.getUint32(4); at + 8 <= bytes.length && tracks.length < trackCount; ) {
    const end = at + 8 + view.getUint32(at + 4);
    const firstTick = (tracksAreSequential && tracks.at(-1)?.at(-1)?.tick) || 0;
    if (hasTag(bytes, at, 'MTrk')) tracks.push(readTrack(bytes.subarray(at + 8, end), firstTick));
    at = end;
  }
  if (tracks.length === 0) return null;
  const events = tracks.flat().sort((a, b) => a.tick - b.tick);
  return { ...schedule(events, division), texts: tracks[0].flatMap(({ text }) => text ?? []) };
}

/** A file with no notes, whose length is a variable-length number of half seconds. */
export function silentMidi(...length: number[]): Uint8Array {
  const track = [...length, META, END_OF_TRACK, 0];
  return Uint8Array.of(...strToU8('MThd\0\0\0\x06\0\0\0\x01\0\x01MTrk\0\0\0'), track.length, ...track);
}

function readTrack(bytes: Uint8Array, firstTick: number): TrackEvent[] {
  const events: TrackEvent[] = [];
  let at = 0;
  const readVariableLength = (): number => {
    let value = 0;
    for (let count = 0; count < 4; count++) {
      const byte = bytes[at++] ?? 0;
      value = (value << 7) | (byte & 0x7f);
      if (byte < 0x80) break;
    }
    return value;
  };
  const take = (length: number): number[] => {
    at += length;
    return [...bytes.subarray(at - length, at)];
  };

  // The standard says that a meta event cancels running status, but files that phones played rely on keeping it.
  let runningStatus = 0;
  for (let tick = firstTick + readVariableLength(); at < bytes.length; tick += readVariableLength()) {
    const status = bytes[at] >= 0x80 ? bytes[at++] : runningStatus;
    if (status === 0) break;
    if (status === META) {
      const type = bytes[at++];
      const data = take(readVariableLength());
      const isTempo = type === SET_TEMPO && data.length === 3;
      if (isTempo) events.push({ tick, tempo: (data[0] << 16) | (data[1] << 8) | data[2] });
      else events.push(type <= LAST_TEXT_TYPE ? { tick, text: { type, data } } : { tick });
      if (type === END_OF_TRACK) break;
    } else if (status >= SYSTEM_EXCLUSIVE) {
      const data = take(readVariableLength());
      if (status === SYSTEM_EXCLUSIVE) events.push({ tick, bytes: [status, ...data] });
    } else {
      runningStatus = status;
      const hasOneByte = status >= 0xc0 && status < 0xe0;
      const data = take(hasOneByte ? 1 : 2);
      if (at <= bytes.length) events.push({ tick, bytes: [status, ...data.map((byte) => Math.min(byte, 0x7f))] });
    }
  }
  return events;
}

function schedule(events: readonly TrackEvent[], division: number): Omit<MidiFile, 'texts'> {
  // A negative division gives frames per second and ticks per frame, and the tempo is then ignored.
  const tickLength = (tempo: number) =>
    division > 0 ? tempo / division : 1e6 / (-(division >> 8) * (division & 0xff));
  const messages: MidiMessage[] = [];
  const tempos: MidiFile['tempos'][number][] = [];
  let [time, lastTick, length] = [0, 0, tickLength(DEFAULT_TEMPO)];
  for (const { tick, bytes, tempo } of events) {
    time += (tick - lastTick) * length;
    lastTick = tick;
    if (tempo) {
      length = tickLength(tempo);
      tempos.push({ time, tempo });
    }
    if (bytes) messages.push({ time, bytes });
  }
  return { messages, tempos, duration: time };
}
