/** Turns what a Siemens `MelodyComposer` was given into a MIDP tone sequence. */

/** The names are German, so octave 1 is taken to be the German one, which starts at middle C. */
const NOTE_NAMES = ['C', 'CIS', 'D', 'DIS', 'E', 'F', 'FIS', 'G', 'GIS', 'A', 'AIS', 'H'];
const LOWEST_NOTE = 48;
const NOTE_COUNT = 58;
const FRACTIONS = [1, 2, 4, 8, 16, 32, 64];
const SPECIAL = {
  TONE_PAUSE: 58,
  NO_TONE: 59,
  TONE_STOP: 60,
  TONE_REPEAT: 61,
  TONE_REPEV: 62,
  TONE_REPON: 63,
  TONE_MARK: 64,
  TONE_REPEAT_MARK: 65,
  TONE_REPEV_MARK: 66,
  TONE_REPON_MARK: 67,
};
/** Repeats are written out, as far as this many notes. */
const MAX_NOTES = 10_000;
const SEQUENCE = { version: -2, tempo: -3, resolution: -4, silence: -1 };

export const DEFAULT_BPM = 60;

export const SCORE_CONSTANTS: Record<string, number> = {
  ...Object.fromEntries(
    Array.from({ length: NOTE_COUNT }, (_, note) => [`TONE_${NOTE_NAMES[note % 12]}${Math.floor(note / 12)}`, note]),
  ),
  ...SPECIAL,
  ...Object.fromEntries(FRACTIONS.map((fraction, index) => [`TONELENGTH_1_${fraction}`, index])),
  ...Object.fromEntries(
    FRACTIONS.map((fraction, index) => [`TONELENGTH_DOTTED_1_${fraction}`, FRACTIONS.length + index]),
  ),
  BPM: DEFAULT_BPM,
};

export type Step = readonly [tone: number, length: number];

export function isValidStep([tone, length]: Step): boolean {
  if (tone < 0 || tone > SPECIAL.TONE_REPON_MARK) return false;
  return tone > SPECIAL.TONE_PAUSE || (length >= 0 && length < 2 * FRACTIONS.length);
}

/** Returns `null` if there is nothing to play. */
export function toneSequenceOf(steps: readonly Step[], bpm: number): { bytes: Int8Array; isEndless: boolean } | null {
  const { notes, isEndless } = writeOut(steps);
  if (notes.length === 0) return null;
  // A sequence stores its tempo in one byte, so a fast tempo is expressed through a finer resolution.
  const tempo = Math.max(5, Math.min(bpm, 500));
  const divisor = Math.ceil(tempo / 127);
  const head = [SEQUENCE.version, 1, SEQUENCE.tempo, Math.round(tempo / divisor), SEQUENCE.resolution, 16 * divisor];
  const body = notes.flatMap(([tone, length]) => [
    tone === SPECIAL.TONE_PAUSE ? SEQUENCE.silence : LOWEST_NOTE + tone,
    Math.floor((length < FRACTIONS.length ? 64 : 96) / FRACTIONS[length % FRACTIONS.length]),
  ]);
  return { bytes: Int8Array.from([...head, ...body]), isEndless };
}

function writeOut(steps: readonly Step[]): { notes: Step[]; isEndless: boolean } {
  const notes: Step[] = [];
  let mark = 0;
  for (const [tone, count] of steps) {
    if (tone <= SPECIAL.TONE_PAUSE) notes.push([tone, count]);
    else if (tone === SPECIAL.TONE_MARK) mark = notes.length;
    else if (tone === SPECIAL.TONE_STOP) break;
    else if (tone !== SPECIAL.NO_TONE) {
      const from = tone > SPECIAL.TONE_MARK ? mark : 0;
      const isEndless = tone === SPECIAL.TONE_REPEV || tone === SPECIAL.TONE_REPEV_MARK;
      if (isEndless && from === 0) return { notes, isEndless };
      const passage = notes.slice(from);
      const room = Math.floor((MAX_NOTES - notes.length) / passage.length);
      for (let left = isEndless ? room : Math.min(count, room); left > 0 && passage.length > 0; left--)
        notes.push(...passage);
      if (tone !== SPECIAL.TONE_REPON && tone !== SPECIAL.TONE_REPON_MARK) break;
    }
  }
  return { notes, isEndless: false };
}
