/** Turns a SMAF file into a General MIDI song, and a list of the waves that play beside it. */
import type { Cue } from '../../sources/cue-source.ts';
import type { Song } from '../midi.ts';
import type { Samples } from '../wav-samples.ts';
import { CONTROLLER, MAX_VALUE, type NoteEvent, type SmafEvent, STATUS, type Wave } from './sequence.ts';
import type { Smaf } from './smaf.ts';
import { decodeWave } from './wave-samples.ts';

const DRUM_CHANNEL = 9;
const MELODIC_CHANNELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15];
/** The Roland GS message that makes the drum channel an ordinary one. */
const DRUMS_OFF = [0xf0, 0x41, 0x10, 0x42, 0x12, 0x40, 0x10, 0x15, 0x00, 0x1b, 0xf7];
const CENTRE = 64;
const DEFAULT_VOLUME = 100;
/** One more wave cuts off the oldest. */
const MAX_WAVES_AT_ONCE = 4;

type Mutable<Type> = { -readonly [Key in keyof Type]: Type[Key] };
type Message = Mutable<Song['messages'][number]>;

/** Follows the controllers that a drum or a wave needs, because neither has a MIDI channel of its own. */
class Levels {
  private readonly values = new Map<number, number>();

  follow(event: SmafEvent): void {
    if (!('message' in event)) return;
    const [status, controller, value] = event.message;
    if (status === STATUS.control) this.values.set(128 * event.channel + controller, value);
  }

  /** From 0 to 1. */
  loudnessOf({ channel, velocity }: SmafEvent & NoteEvent): number {
    const volume = this.values.get(128 * channel + CONTROLLER.volume) ?? DEFAULT_VOLUME;
    const expression = this.values.get(128 * channel + CONTROLLER.expression) ?? MAX_VALUE;
    return (velocity / MAX_VALUE) * (volume / MAX_VALUE) * (expression / MAX_VALUE);
  }

  /** From -1 on the left to 1 on the right. */
  panOf({ channel }: SmafEvent): number {
    return ((this.values.get(128 * channel + CONTROLLER.pan) ?? CENTRE) - CENTRE) / CENTRE;
  }
}

/** Any of SMAF's sixteen channels can play drums, so the drums are gathered on MIDI's one channel for them. */
export function songOf({ events, duration }: Smaf): Song {
  const channelsWith = (kind: string): number[] => [
    ...new Set(events.flatMap((event) => ('sound' in event && event.sound.kind === kind ? event.channel : []))),
  ];
  const hasDrums = channelsWith('drum').length > 0;
  const available = hasDrums ? MELODIC_CHANNELS : [...MELODIC_CHANNELS, DRUM_CHANNEL];
  const midiChannels = new Map(channelsWith('pitch').map((channel, i) => [channel, available[i % available.length]]));

  const setUp = hasDrums ? [STATUS.control | DRUM_CHANNEL, CONTROLLER.volume, MAX_VALUE] : DRUMS_OFF;
  const messages: Message[] = [{ time: 0, bytes: setUp }];
  const lastNoteOffs = new Map<number, Message>();
  const addNote = ({ time, length }: SmafEvent & NoteEvent, channel: number, key: number, velocity: number): void => {
    // The end of an earlier note on the same key would cut this one short.
    const earlier = lastNoteOffs.get(128 * channel + key);
    if (earlier) earlier.time = Math.min(earlier.time, time);
    const noteOff = { time: time + length, bytes: [STATUS.noteOff | channel, key, 0] };
    lastNoteOffs.set(128 * channel + key, noteOff);
    messages.push({ time, bytes: [STATUS.noteOn | channel, key, velocity] }, noteOff);
  };

  const levels = new Levels();
  for (const event of events) {
    levels.follow(event);
    const channel = midiChannels.get(event.channel);
    if ('message' in event) {
      const [status, ...data] = event.message;
      if (channel !== undefined) messages.push({ time: event.time, bytes: [status | channel, ...data] });
    } else if (event.sound.kind === 'drum') {
      addNote(event, DRUM_CHANNEL, event.sound.key, Math.round(MAX_VALUE * levels.loudnessOf(event)));
    } else if (event.sound.kind === 'pitch') addNote(event, channel as number, event.sound.key, event.velocity);
  }
  return { messages: messages.sort((a, b) => a.time - b.time), duration };
}

export function cuesOf({ events }: Smaf): Cue[] {
  const cues: Mutable<Cue>[] = [];
  const decoded = new Map<Wave, Samples>();
  const levels = new Levels();
  let sounding: Mutable<Cue>[] = [];
  for (const event of events) {
    levels.follow(event);
    if (!('sound' in event) || event.sound.kind !== 'wave') continue;
    const { time: start, length, sound } = event;
    const { rate } = sound.wave;
    const samples = decoded.get(sound.wave) ?? decodeWave(sound.wave);
    decoded.set(sound.wave, samples);
    const [loudness, pan] = [levels.loudnessOf(event), levels.panOf(event)];
    const gains = { left: loudness * Math.min(1, 1 - pan), right: loudness * Math.min(1, 1 + pan) };
    const cue = { start, end: start + Math.min(length, (samples[0].length * 1e6) / rate), samples, rate, gains };
    sounding = [...sounding.filter(({ end }) => end > start), cue];
    if (sounding.length > MAX_WAVES_AT_ONCE) sounding[0].end = start;
    cues.push(cue);
  }
  return cues.filter(({ start, end }) => end > start);
}
