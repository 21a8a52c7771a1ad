/** Nokia's over-the-air ringing tones: Smart Messaging Specification 3.0, section 3.6. Fields are not byte-aligned. */
import { Bits } from './bits.ts';
import { hertzOfNote, LENGTH_FACTORS, MAX_MELODY_STEPS, type Melody, type Note } from './melody.ts';

const COMMAND = { ringingTone: 0b0100101, unicode: 0b0100010, sound: 0b0011101 } as const;
const SONG = { basic: 1, temporary: 2 } as const;
const INSTRUCTION = { note: 1, scale: 2, style: 3, tempo: 4, volume: 5 } as const;
/** How many bits follow each instruction's id. */
const OPERAND_BITS = [0, 9, 2, 2, 5, 4];
const BEATS_PER_MINUTE = [
  25, 28, 31, 35, 40, 45, 50, 56, 63, 70, 80, 90, 100, 112, 125, 140, 160, 180, 200, 225, 250, 285, 320, 355, 400, 450,
  500, 565, 635, 715, 800, 900,
];
/** The fraction of its length that a note sounds for, in the natural, continuous and staccato styles. We chose these. */
const GATE_RATIOS = [0.9, 1, 0.5, 0.9];
const REPEAT_FOREVER = 15;
/** The C of the lowest scale, whose A is 440 Hz. */
const LOWEST_C = 60;

interface Instruction {
  readonly id: number;
  readonly operand: number;
}

/** Reads the name of a command part, each of which starts on a byte. */
function readCommand(bits: Bits): number {
  bits.align();
  return bits.read(7);
}

/** Returns `null` if the bytes are not a ringing tone. A truncated one plays up to where it ends. */
export function readRingTone(bytes: Uint8Array): Melody | null {
  const bits = new Bits(bytes);
  if (bits.read(8) < 2 || readCommand(bits) !== COMMAND.ringingTone) return null;
  let command = readCommand(bits);
  const isUnicode = command === COMMAND.unicode;
  if (isUnicode) command = readCommand(bits);
  const songType = bits.read(3);
  if (command !== COMMAND.sound || (songType !== SONG.basic && songType !== SONG.temporary)) return null;
  if (songType === SONG.basic) bits.read(bits.read(4) * (isUnicode ? 16 : 8));
  const instructions = readPatterns(bits);
  return instructions && toMelody(instructions);
}

function readPatterns(bits: Bits): Instruction[] | null {
  const patterns: Instruction[][] = [[], [], [], []];
  const song: Instruction[] = [];
  for (let left = bits.read(8); left > 0 && bits.read(3) === 0; left--) {
    const [pattern, repeats, length] = [bits.read(2), bits.read(4), bits.read(8)];
    // A length of zero repeats the pattern's previous contents.
    if (length > 0) patterns[pattern] = readInstructions(bits, length);
    if (bits.overrun && length === 0) break;
    const times = repeats === REPEAT_FOREVER ? 1 : repeats + 1;
    for (let time = 0; time < times; time++) song.push(...patterns[pattern]);
    if (song.length > MAX_MELODY_STEPS) return null;
  }
  return song;
}

function readInstructions(bits: Bits, length: number): Instruction[] {
  const instructions: Instruction[] = [];
  while (instructions.length < length) {
    const id = bits.read(3);
    const operand = bits.read(OPERAND_BITS[id] ?? 0);
    if (!OPERAND_BITS[id] || bits.overrun) break;
    instructions.push({ id, operand });
  }
  return instructions;
}

function toMelody(instructions: readonly Instruction[]): Melody {
  const notes: Note[] = [];
  let elapsed = 0;
  const settings: Record<number, number> = {
    [INSTRUCTION.scale]: 1,
    [INSTRUCTION.style]: 0,
    [INSTRUCTION.tempo]: BEATS_PER_MINUTE.indexOf(63),
    [INSTRUCTION.volume]: 7,
  };
  for (const { id, operand } of instructions) {
    settings[id] = operand;
    if (id !== INSTRUCTION.note) continue;
    const [pitch, halvings, specifier] = [operand >> 5, (operand >> 2) & 7, operand & 3];
    const wholeNote = 240_000_000 / BEATS_PER_MINUTE[settings[INSTRUCTION.tempo]];
    const length = (wholeNote / (1 << halvings)) * LENGTH_FACTORS[specifier];
    if (pitch >= 1 && pitch <= 12) {
      notes.push({
        start: elapsed,
        length: length * GATE_RATIOS[settings[INSTRUCTION.style]],
        hertz: hertzOfNote(LOWEST_C + 12 * settings[INSTRUCTION.scale] + pitch - 1),
        gain: Math.sqrt(settings[INSTRUCTION.volume] / 15),
      });
    }
    elapsed += length;
  }
  return { notes, duration: elapsed };
}
