import { hertzOfNote, MAX_MELODY_STEPS, type Melody, type Note } from './melody.ts';

const TAG = {
  silence: -1,
  version: -2,
  tempo: -3,
  resolution: -4,
  blockStart: -5,
  blockEnd: -6,
  playBlock: -7,
  setVolume: -8,
  repeat: -9,
} as const;

type Event =
  | { kind: 'tone'; note: number; units: number; times: number }
  | { kind: 'volume'; gain: number }
  | { kind: 'block'; events: Event[] };

/** Reads the format of `ToneControl.setSequence`. Returns `null` if the bytes break its grammar. */
export function readToneSequence(bytes: Uint8Array): Melody | null {
  const values = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  if (values[0] !== TAG.version || values[1] !== 1 || values.length % 2 !== 0) return null;
  let at = 2;
  /** The argument of the next pair, if that has the tag. */
  const take = (tag: number): number | null => {
    if (values[at] !== tag) return null;
    at += 2;
    return values[at - 1];
  };
  const blocks = new Map<number, Event[]>();

  const readEvent = (): Event | null => {
    const volume = take(TAG.setVolume);
    if (volume !== null) return volume >= 0 && volume <= 100 ? { kind: 'volume', gain: volume / 100 } : null;
    const block = take(TAG.playBlock);
    if (block !== null) {
      const events = blocks.get(block);
      return events ? { kind: 'block', events } : null;
    }
    const times = take(TAG.repeat);
    const [note, units] = [values[at++], values[at++]];
    const isValid = (times === null || times >= 2) && note >= TAG.silence && units >= 1;
    return isValid ? { kind: 'tone', note, units, times: times ?? 1 } : null;
  };

  const readEvents = (): Event[] | null => {
    const events: Event[] = [];
    while (at < values.length && values[at] !== TAG.blockEnd) {
      const event = readEvent();
      if (!event) return null;
      events.push(event);
    }
    return events.length > 0 ? events : null;
  };

  const quarterTempo = take(TAG.tempo) ?? 30;
  const resolution = take(TAG.resolution) ?? 64;
  if (quarterTempo < 5 || resolution < 1) return null;
  for (let block = take(TAG.blockStart); block !== null; block = take(TAG.blockStart)) {
    const events = readEvents();
    if (block < 0 || !events || take(TAG.blockEnd) !== block) return null;
    blocks.set(block, events);
  }
  const events = readEvents();
  return events && at === values.length ? toMelody(events, 60_000_000 / (resolution * quarterTempo)) : null;
}

function toMelody(events: Event[], unit: number): Melody | null {
  const notes: Note[] = [];
  const open = [events.values()];
  let elapsed = 0;
  let gain = 1;
  for (let steps = 0; open.length > 0; steps++) {
    if (steps > MAX_MELODY_STEPS) return null;
    const { value: event } = open[open.length - 1].next();
    if (!event) open.pop();
    else if (event.kind === 'block') open.push(event.events.values());
    else if (event.kind === 'volume') gain = event.gain;
    else {
      // The specification makes its long notes by repeating a short one, so repeats are joined.
      const length = event.units * event.times * unit;
      if (event.note !== TAG.silence) notes.push({ start: elapsed, length, hertz: hertzOfNote(event.note), gain });
      elapsed += length;
    }
  }
  return { notes, duration: elapsed };
}
