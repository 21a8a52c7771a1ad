/** The Mobile form of sequence, for Yamaha's MA-3 and MA-5. It is like a MIDI track, but each note holds its length. */
import { CONTROLLER, type Sequence, type Sound, STATUS, soundOfWave, type Waves } from './sequence.ts';

const NOTE = { withLastVelocity: 0x80, withVelocity: 0x90 } as const;
const RESERVED = { twoBytes: 0xa0, oneByte: 0xd0 } as const;
const EXCLUSIVE = 0xf0;
const ESCAPE = 0xff;
const END_OF_SEQUENCE = 0x2f;
const DEFAULT_VELOCITY = 64;
/** In the default bank, the tenth channel plays drums, as in General MIDI. */
const BANK = { default: 0, drums: 0x7d } as const;
const DRUM_CHANNEL = 9;
/** The keys on either side of the drum kit play the stream waves, which are numbered from 1. */
const KIT = { lowest: 13, highest: 91 } as const;

/** Reads as far as the end of the sequence, or a byte that starts no event. */
export function readMobile(sequence: Sequence, waves: Waves): void {
  const channels = Array.from({ length: 16 }, () => ({ bank: BANK.default as number, velocity: DEFAULT_VELOCITY }));
  while (sequence.hasMore) {
    sequence.wait(readVariableLength(sequence));
    const status = sequence.readByte();
    const [kind, number] = [status & 0xf0, status & 15];
    const channel = channels[number];
    if (kind === NOTE.withLastVelocity || kind === NOTE.withVelocity) {
      const isDrum = channel.bank === BANK.drums || (channel.bank === BANK.default && number === DRUM_CHANNEL);
      const sound = soundOfKey(sequence.readValue(), isDrum, waves);
      if (kind === NOTE.withVelocity) channel.velocity = sequence.readValue();
      sequence.addNote(number, sound, channel.velocity, readVariableLength(sequence));
    } else if (kind === STATUS.control) {
      const [controller, value] = [sequence.readValue(), sequence.readValue()];
      // Yamaha's banks are not General MIDI's, so the synthesizer is not told of them.
      if (controller === CONTROLLER.bank) channel.bank = value;
      else if (controller !== CONTROLLER.bankLow) sequence.addSetting(number, kind, controller, value);
    } else if (kind === STATUS.program) sequence.addSetting(number, kind, sequence.readValue());
    else if (kind === STATUS.pitchBend) sequence.addSetting(number, kind, sequence.readValue(), sequence.readValue());
    else if (kind === RESERVED.twoBytes) sequence.skip(2);
    else if (kind === RESERVED.oneByte) sequence.skip(1);
    else if (status === EXCLUSIVE) sequence.skip(readVariableLength(sequence));
    else if (status !== ESCAPE || sequence.readByte() === END_OF_SEQUENCE) return;
  }
}

function soundOfKey(key: number, isDrum: boolean, waves: Waves): Sound | null {
  // These keys are below the range of hearing, so they can only mean a wave, whatever the bank.
  if (key < KIT.lowest && (isDrum || waves.has(key + 1))) return soundOfWave(waves.get(key + 1));
  if (isDrum && key > KIT.highest) return soundOfWave(waves.get(KIT.lowest + key - KIT.highest));
  return { kind: isDrum ? 'drum' : 'pitch', key };
}

function readVariableLength(sequence: Sequence): number {
  let [value, byte] = [0, 0x80];
  for (let count = 0; count < 4 && byte >= 0x80; count++) {
    byte = sequence.readByte();
    value = (value << 7) | (byte & 0x7f);
  }
  return value;
}
