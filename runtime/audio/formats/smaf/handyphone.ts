/** The HandyPhone form of sequence, which has four channels. The scores of Yamaha's MA-1 and MA-2 and all audio tracks use it. */
import { CONTROLLER, MAX_VALUE, type Sequence, type Sound, STATUS, soundOfWave, type Waves } from './sequence.ts';

const EVENT = { setting: 0x00, escape: 0xff } as const;
const EXCLUSIVE = 0xf0;
/** Bits 4 and 5 of a setting. All but the long form hold their value in the low four bits. */
const FORM = { expression: 0, pitchBend: 1, modulation: 2, long: 3 } as const;
/** The low four bits of a long setting. The others are volume, pan and expression, which have MIDI's numbers. */
const SETTING = { program: 0, bank: 1, octaveShift: 2, modulation: 3, pitchBend: 4 } as const;
const MIDI_CONTROLLERS: readonly number[] = [CONTROLLER.volume, CONTROLLER.pan, CONTROLLER.expression];
const SHORT_MODULATIONS = [0, 0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 80, 96, 112, 127, 127];
/** The key below the first note of the lowest octave. An octave runs from C sharp, which is 1, to C. */
const BASE_KEY = 36;

interface Channel {
  /** A channel of drums plays one drum, whose key is its program. */
  isDrum: boolean;
  program: number;
  octaveShift: number;
}

/** @param waves Those of an audio track, where a note's low six bits are the number of a wave. */
export function readHandyPhone(sequence: Sequence, firstChannel: number, waves?: Waves): void {
  const channels = Array.from({ length: 4 }, (): Channel => ({ isDrum: false, program: 0, octaveShift: 0 }));
  while (sequence.hasMore) {
    sequence.wait(readTicks(sequence));
    const event = sequence.readByte();
    if (event === EVENT.escape) {
      if (sequence.readByte() === EXCLUSIVE) sequence.skip(sequence.readByte());
    } else if (event === EVENT.setting) {
      const setting = sequence.readByte();
      // Three zeros end the sequence.
      if (setting === 0) return;
      const message = readSetting(sequence, setting, channels[setting >> 6]);
      if (message) sequence.addSetting(firstChannel + (setting >> 6), ...message);
    } else {
      const sound = waves ? soundOfWave(waves.get(event & 0x3f)) : soundOfNote(event, channels[event >> 6]);
      // Notes have no velocity. Scores set the expression before each one instead.
      sequence.addNote(firstChannel + (event >> 6), sound, MAX_VALUE, readTicks(sequence));
    }
  }
}

/** One byte holds 0 to 127, and two hold 128 to 16,511. */
function readTicks(sequence: Sequence): number {
  const first = sequence.readByte();
  return first < 0x80 ? first : 128 + ((first & 0x7f) << 7) + (sequence.readByte() & 0x7f);
}

function soundOfNote(event: number, { isDrum, program, octaveShift }: Channel): Sound | null {
  if (isDrum) return { kind: 'drum', key: program };
  const key = BASE_KEY + 12 * (((event >> 4) & 3) + octaveShift) + (event & 15);
  return key >= 0 && key <= MAX_VALUE ? { kind: 'pitch', key } : null;
}

/** Updates the channel, and returns the MIDI message that does the same, if there is one. */
function readSetting(sequence: Sequence, setting: number, channel: Channel): number[] | null {
  const low = setting & 15;
  switch ((setting >> 4) & 3) {
    case FORM.expression:
      return [STATUS.control, CONTROLLER.expression, low <= 1 ? 0 : Math.min(8 * low + 15, MAX_VALUE)];
    case FORM.pitchBend:
      return [STATUS.pitchBend, 0, 8 * low];
    case FORM.modulation:
      return [STATUS.control, CONTROLLER.modulation, SHORT_MODULATIONS[low]];
    default:
      return applyLongSetting(low, sequence.readByte(), channel);
  }
}

function applyLongSetting(type: number, byte: number, channel: Channel): number[] | null {
  const [isHighBitSet, value] = [byte >= 0x80, byte & 0x7f];
  switch (type) {
    case SETTING.program:
      channel.program = value;
      return channel.isDrum ? null : [STATUS.program, value];
    case SETTING.bank:
      channel.isDrum = isHighBitSet;
      return null;
    case SETTING.octaveShift:
      channel.octaveShift = isHighBitSet ? -value : value;
      return null;
    case SETTING.modulation:
      return [STATUS.control, CONTROLLER.modulation, value];
    case SETTING.pitchBend:
      return [STATUS.pitchBend, 0, value];
    default:
      return MIDI_CONTROLLERS.includes(type) ? [STATUS.control, type, value] : null;
  }
}
