import type { Assets } from '../../kernel/assets.ts';
import type { Clip } from '../commands.ts';
import { decodeCompressed } from '../formats/compressed-samples.ts';
import { readIMelody } from '../formats/imelody.ts';
import { readMidi, type Song } from '../formats/midi.ts';
import { readRingTone } from '../formats/ring-tone.ts';
import { cuesOf, songOf } from '../formats/smaf/arrangement.ts';
import { readSmaf } from '../formats/smaf/smaf.ts';
import { readToneSequence } from '../formats/tone-sequence.ts';
import { readWav } from '../formats/wav.ts';
import { decodeWav } from '../formats/wav-samples.ts';
import { CueSource } from './cue-source.ts';
import { MelodySource } from './melody-source.ts';
import type { SynthesizerPool } from './midi-source.ts';
import { SampledSource } from './sampled-source.ts';
import type { Source, Span } from './source.ts';

type CreateSource = (span: Span) => Source;

const MELODY_READERS = { toneSequence: readToneSequence, ringTone: readRingTone, iMelody: readIMelody };

/** The compressed formats and the sound bank need it. Without it, the MP3 decoder neither starts nor fails. */
const hasWebAssembly = (): boolean => 'WebAssembly' in globalThis;

/** Decodes each clip once, and loads the synthesizer and its bank when the first clip needs them. */
export class SourceFactory {
  private readonly decoded = new WeakMap<Clip, CreateSource | null>();
  private synthesizers: SynthesizerPool | null = null;

  constructor(
    private readonly assets: Assets,
    private readonly rate: number,
  ) {}

  /** Returns `null` for a clip that cannot be decoded. */
  async sourceFor(clip: Clip, span: Span): Promise<Source | null> {
    if (!this.decoded.has(clip)) this.decoded.set(clip, await this.decode(clip));
    return this.decoded.get(clip)?.(span) ?? null;
  }

  private async decode(clip: Clip): Promise<CreateSource | null> {
    switch (clip.format) {
      case 'tone': {
        const note = { start: 0, length: clip.duration, hertz: clip.hertz, gain: 1 };
        return (span) => new MelodySource([note], span, this.rate);
      }
      case 'toneSequence':
      case 'ringTone':
      case 'iMelody': {
        const melody = MELODY_READERS[clip.format](clip.bytes);
        return melody && ((span) => new MelodySource(melody.notes, span, this.rate));
      }
      case 'wav': {
        const wav = readWav(clip.bytes);
        const samples = wav && decodeWav(wav);
        return samples && ((span) => new SampledSource(samples, span));
      }
      case 'mp3':
      case 'amr': {
        const samples = hasWebAssembly() ? await decodeCompressed(clip.format, clip.bytes, clip.duration) : null;
        return samples && ((span) => new SampledSource(samples, span));
      }
      case 'midi': {
        const song = readMidi(clip.bytes);
        return song && this.synthesize(song);
      }
      case 'smaf':
      case 'smafAudio': {
        const smaf = readSmaf(clip.bytes);
        if (!smaf) return null;
        const cues = cuesOf(smaf);
        const music = smaf.hasScore ? await this.synthesize(songOf(smaf)) : null;
        return (span) => new CueSource(cues, music?.(span), span, this.rate);
      }
      default:
        return null;
    }
  }

  private async synthesize(song: Song): Promise<CreateSource | null> {
    if (!hasWebAssembly()) return null;
    this.synthesizers ??= await (await import('./midi-source.ts')).SynthesizerPool.load(this.assets, this.rate);
    const { synthesizers } = this;
    return (span) => synthesizers.play(song, span);
  }
}
