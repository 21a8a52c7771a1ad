/** iMelody 1.2, the Infrared Data Association's text format for tunes of one voice. */
import { strFromU8 } from 'fflate';
import { hertzOfNote, LENGTH_FACTORS, MAX_MELODY_STEPS, type Melody, type Note } from './melody.ts';

const SIGNATURE = /^\s*begin: *imelody/i;
const SIGNATURE_BYTES = 32;
/** A line that starts with a space or a tab continues the one before it. */
const FOLD = /[\r\n][ \t]/g;
/** A note or a rest, a change of volume, or either end of a repeat. Commands for the lights and vibrator do not match. */
const TOKEN =
  /(?:\*(?<octave>[0-8]))?(?<sign>[#&])?(?<letter>[a-gr])(?<halvings>[0-5])(?<suffix>[.:;])?|v(?<volume>[+-]|\d+)|@(?<times>\d+)|[()]/g;

const SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11, '#': 1, '&': -1, '': 0 };
/** The C of octave 0, whose A is 55 Hz. */
const LOWEST_C = 24;
/** The fraction of its length that a note sounds for, in the natural, continuous and staccato styles. */
const GATE_RATIOS = [20 / 21, 1, 1 / 2];
const DEFAULTS = { beat: 120, style: 0, volume: 7, octave: 4 };
const BEATS_PER_MINUTE = { min: 25, max: 900 };
const MAX_VOLUME = 15;

type Step = Partial<Record<string, string>>;

/** Returns `null` if the bytes are not an iMelody. A truncated one plays up to where it ends. */
export function readIMelody(bytes: Uint8Array): Melody | null {
  if (!SIGNATURE.test(strFromU8(bytes.subarray(0, SIGNATURE_BYTES)))) return null;
  const text = strFromU8(bytes).toLowerCase().replaceAll('\r\n', '\n').replace(FOLD, '');
  const header = (name: 'beat' | 'style' | 'volume'): number =>
    Number(new RegExp(`^${name}: *[sv]?(\\d+)`, 'm').exec(text)?.[1] ?? DEFAULTS[name]);
  // Writers also break a long melody without indenting it, so it runs to the closing line.
  const melody = /^melody:(.*)/ms.exec(text)?.[1].split(/^end:/m)[0];
  const steps = melody === undefined ? null : expandRepeats(melody.replace(/\s/g, ''));
  const beat = Math.max(BEATS_PER_MINUTE.min, Math.min(header('beat'), BEATS_PER_MINUTE.max));
  return steps && toMelody(steps, beat, GATE_RATIOS[header('style')] ?? GATE_RATIOS[0], header('volume'));
}

function expandRepeats(melody: string): Step[] | null {
  const steps: Step[] = [];
  let [blockStart, times] = [0, 1];
  for (const { 0: token, groups = {} } of melody.matchAll(TOKEN)) {
    if (token === '(') [blockStart, times] = [steps.length, 1];
    // A count of zero means for ever, which plays once, as it does in a ringing tone.
    else if (groups.times) times = Math.max(1, Number(groups.times));
    else if (token !== ')') steps.push(groups);
    else {
      const blockLength = steps.length - blockStart;
      const end = blockLength > 0 ? blockStart + blockLength * times : 0;
      if (end > MAX_MELODY_STEPS) return null;
      while (steps.length < end) steps.push(steps[steps.length - blockLength]);
      times = 1;
    }
    if (steps.length > MAX_MELODY_STEPS) return null;
  }
  return steps;
}

function toMelody(steps: readonly Step[], beat: number, gateRatio: number, firstVolume: number): Melody {
  const notes: Note[] = [];
  let elapsed = 0;
  let level = Math.min(firstVolume, MAX_VOLUME);
  for (const { octave = DEFAULTS.octave, sign = '', letter = 'r', halvings, suffix, volume } of steps) {
    if (volume) {
      const wanted = volume === '+' ? level + 1 : volume === '-' ? level - 1 : Number(volume);
      level = Math.max(0, Math.min(wanted, MAX_VOLUME));
      continue;
    }
    const factor = LENGTH_FACTORS[suffix ? 1 + '.:;'.indexOf(suffix) : 0];
    const length = (240_000_000 / beat / (1 << Number(halvings))) * factor;
    if (letter !== 'r') {
      notes.push({
        start: elapsed,
        length: length * gateRatio,
        hertz: hertzOfNote(LOWEST_C + 12 * Number(octave) + SEMITONES[letter] + SEMITONES[sign]),
        gain: Math.sqrt(level / MAX_VOLUME),
      });
    }
    elapsed += length;
  }
  return { notes, duration: elapsed };
}
