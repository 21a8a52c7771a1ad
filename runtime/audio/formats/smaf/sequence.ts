/** What SMAF's two forms of sequence have in common. Times are in microseconds. */

export const STATUS = { noteOff: 0x80, noteOn: 0x90, control: 0xb0, program: 0xc0, pitchBend: 0xe0 } as const;
export const CONTROLLER = { bank: 0, modulation: 1, volume: 7, pan: 10, expression: 11, bankLow: 32 } as const;
/** The highest velocity, key or controller value. */
export const MAX_VALUE = 127;
/** Every three bytes can be an event, which takes the host's memory, so a longer sequence is refused. */
export const MAX_SEQUENCE_BYTES = 250_000;

/** A recording, still encoded. */
export interface Wave {
  readonly encoding: 'adpcm' | 'signed8' | 'unsigned8' | 'signed16' | 'unsigned16';
  readonly channels: number;
  readonly rate: number;
  readonly data: Uint8Array;
}

export type Waves = ReadonlyMap<number, Wave>;

/** What a note plays. Keys are General MIDI's. */
export type Sound =
  { readonly kind: 'pitch' | 'drum'; readonly key: number } | { readonly kind: 'wave'; readonly wave: Wave };

export interface NoteEvent {
  readonly sound: Sound;
  readonly velocity: number;
  readonly length: number;
}

/** A MIDI message that sets a controller, a program or the pitch bend. Its status has no channel in it. */
export interface SettingEvent {
  readonly message: readonly number[];
}

export type SmafEvent = { readonly time: number; readonly channel: number } & (NoteEvent | SettingEvent);

/** The units of the waits between events, and of the lengths of notes. */
export interface TimeBases {
  readonly wait: number;
  readonly gate: number;
}

/** Reads a sequence's bytes, keeps its time and collects its events. */
export class Sequence {
  readonly events: SmafEvent[] = [];
  /** When the last wait or note ends. */
  duration = 0;
  private time = 0;
  private position = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly timeBases: TimeBases,
  ) {}

  get hasMore(): boolean {
    return this.position < this.bytes.length;
  }

  /** An event that the end of the data cuts short is dropped. */
  private get overrun(): boolean {
    return this.position > this.bytes.length;
  }

  readByte(): number {
    return this.bytes[this.position++] ?? 0;
  }

  readValue(): number {
    return Math.min(this.readByte(), MAX_VALUE);
  }

  skip(count: number): void {
    this.position += count;
  }

  wait(ticks: number): void {
    if (!this.overrun) this.time += ticks * this.timeBases.wait;
    this.duration = Math.max(this.duration, this.time);
  }

  /** A sound of `null` is one that the file lacks, which still takes its time. */
  addNote(channel: number, sound: Sound | null, velocity: number, ticks: number): void {
    if (this.overrun || ticks === 0) return;
    const length = ticks * this.timeBases.gate;
    if (sound) this.events.push({ time: this.time, channel, sound, velocity, length });
    this.duration = Math.max(this.duration, this.time + length);
  }

  addSetting(channel: number, ...message: number[]): void {
    if (!this.overrun) this.events.push({ time: this.time, channel, message });
  }
}

export function soundOfWave(wave: Wave | undefined): Sound | null {
  return wave ? { kind: 'wave', wave } : null;
}
