import { BasicSoundBank, SoundBankLoader, SpessaSynthProcessor } from 'spessasynth_core';
import type { Assets } from '../../kernel/assets.ts';
import type { MidiMessage, Song } from '../formats/midi.ts';
import { historyOf } from '../formats/midi-history.ts';
import { SOUND_BANK } from '../sound-bank.ts';
import { createStereo, type Source, type Span, type Stereo } from './source.ts';

/** The synthesizer always works in whole blocks, so that its output does not depend on the spans that a host asks for. */
const BLOCK_FRAMES = 128;
/** How many notes one song can play at once. The best handsets had this many. */
const POLYPHONY = 64;
/** A file with very many messages at one instant must not stall the host, so the rest wait for the next block. */
const MAX_MESSAGES_PER_BLOCK = 512;
const NOTE_OFF = 0x80;
const NOTE_ON = 0x90;
const DRUM_CHANNEL = 9;

const banks = new WeakMap<Assets, BasicSoundBank>();

/** It is parsed once, and keeps the samples that have been decoded. */
export async function soundBankOf(assets: Assets): Promise<BasicSoundBank> {
  await BasicSoundBank.isSF3DecoderReady;
  const bank = banks.get(assets) ?? SoundBankLoader.fromArrayBuffer(new Uint8Array(assets.read(SOUND_BANK)).buffer);
  banks.set(assets, bank);
  return bank;
}

/** The sound bank, and a pool of synthesizers that share it. Each song uses its own while it plays. */
export class SynthesizerPool {
  private readonly idle: SpessaSynthProcessor[] = [];

  private constructor(
    private readonly bank: BasicSoundBank,
    private readonly rate: number,
  ) {}

  static async load(assets: Assets, rate: number): Promise<SynthesizerPool> {
    return new SynthesizerPool(await soundBankOf(assets), rate);
  }

  play(song: Song, span: Span): Source {
    const synthesizer = this.idle.pop() ?? this.createSynthesizer();
    return new MidiSource(song, span, synthesizer, () => {
      synthesizer.stopAllChannels(true);
      synthesizer.reset();
      this.idle.push(synthesizer);
    });
  }

  private createSynthesizer(): SpessaSynthProcessor {
    const options = { maxBufferSize: BLOCK_FRAMES, effectsEnabled: false, eventsEnabled: false };
    const synthesizer = new SpessaSynthProcessor(this.rate, options);
    synthesizer.soundBankManager.addSoundBank(this.bank, SOUND_BANK);
    synthesizer.setSystemParameter('voiceCap', POLYPHONY);
    return synthesizer;
  }
}

class MidiSource implements Source {
  /** Sound effects are often one short note, in a file that ends before the note has decayed. */
  readonly fadeMs = 120;
  private readonly block = createStereo(BLOCK_FRAMES);
  /** The position just past `block`; `null` before the first. */
  private blockEnd: number | null = null;
  /** The pass and the index of the next message. */
  private pass = 0;
  private index = 0;
  /** The suite's messages, which wait for the next block. */
  private readonly waiting: MidiMessage[] = [];

  constructor(
    private readonly song: Song,
    private readonly span: Span,
    private readonly synthesizer: SpessaSynthProcessor,
    readonly release: () => void,
  ) {
    this.retune(0);
  }

  retune(shift: number, message?: MidiMessage): void {
    if (this.blockEnd !== null) this.blockEnd += shift;
    if (message) this.waiting.push(message);
    // Unlike `keyShift`, this bends the notes that are sounding and does not cut them off. Both leave the drums alone.
    this.synthesizer.setSystemParameter('fineTune', this.span.tuning.pitch * 100);
  }

  render(out: Stereo, position: number, count: number): void {
    if (this.blockEnd === null || position > this.blockEnd || position < this.blockEnd - BLOCK_FRAMES) {
      this.seek(position);
      this.blockEnd = position;
    }
    for (let i = 0; i < count; i++) {
      if (position + i === this.blockEnd) {
        this.blockEnd += BLOCK_FRAMES;
        this.synthesize(this.blockEnd);
      }
      const at = position + i - this.blockEnd + BLOCK_FRAMES;
      out.left[i] = this.block.left[at];
      out.right[i] = this.block.right[at];
    }
  }

  private synthesize(until: number): void {
    const { song, synthesizer, block } = this;
    for (let sent = 0; sent < MAX_MESSAGES_PER_BLOCK && this.hasPassLeft && this.nextPosition < until; sent++) {
      const message = song.messages[this.index++];
      if (message) synthesizer.processMessage(message.bytes);
      else {
        synthesizer.stopAllChannels();
        this.pass++;
        this.index = 0;
      }
    }
    for (const { bytes } of this.waiting.splice(0)) synthesizer.processMessage(bytes);
    synthesizer.process(block.left.fill(0), block.right.fill(0));
  }

  private get hasPassLeft(): boolean {
    return this.pass * this.span.pass < this.span.total;
  }

  /** When the next message is due, or else the end of the pass. */
  private get nextPosition(): number {
    const { messages, duration } = this.song;
    return (this.pass + (messages[this.index]?.time ?? duration) / duration) * this.span.pass;
  }

  /** Sets instruments and controllers to their state at that position, and restarts the notes that are held there. */
  private seek(position: number): void {
    const { song, synthesizer } = this;
    const held = new Map<number, MidiMessage>();
    synthesizer.stopAllChannels(true);
    this.pass = Math.floor(position / this.span.pass);
    this.index = 0;
    while (this.index < song.messages.length && this.nextPosition < position) this.index++;
    const sent = this.span.tuning.sent.filter((message) => !this.waiting.includes(message));
    const time = Math.ceil(((position + 1) / this.span.pass - this.pass) * song.duration);
    for (const message of historyOf(song.messages.slice(0, this.index), sent, time)) {
      const [status, note, velocity] = message.bytes;
      const [kind, channel] = [status & 0xf0, status & 15];
      if (kind !== NOTE_ON && kind !== NOTE_OFF) synthesizer.processMessage(message.bytes);
      else if (kind === NOTE_ON && velocity > 0 && channel !== DRUM_CHANNEL) held.set(channel * 128 + note, message);
      else held.delete(channel * 128 + note);
    }
    if (this.hasPassLeft) for (const message of held.values()) synthesizer.processMessage(message.bytes);
  }
}
