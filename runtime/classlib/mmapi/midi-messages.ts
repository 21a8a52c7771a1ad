/** Which of a suite's MIDI messages still have an effect, and so must be given again to a new synthesizer. */
import type { MidiMessage } from '../../audio/formats/midi.ts';

export const STATUS = { noteOff: 0x80, noteOn: 0x90, controlChange: 0xb0, programChange: 0xc0, exclusive: 0xf0 };
export const CONTROLLER = { bankHigh: 0, volume: 7, bankLow: 32, allSoundOff: 120, allNotesOff: 123 };
/** What a system exclusive message replaces is up to its maker, so the latest are kept. Longer ones are bulk dumps. */
const KEPT_EXCLUSIVES = { count: 64, bytes: 256 };
const NON_REAL_TIME = 0x7e;
const GENERAL_MIDI = 9;

export const isNote = ([status]: number[]): boolean => status < STATUS.noteOn + 16;
export const isNoteOn = (bytes: number[]): boolean => isNote(bytes) && bytes[0] >= STATUS.noteOn && bytes[2] > 0;
export const isExclusive = ([status]: number[]): boolean => status === STATUS.exclusive;

function endsAllNotes([status, controller]: number[]): boolean {
  const { allSoundOff, allNotesOff } = CONTROLLER;
  return (status & 0xf0) === STATUS.controlChange && (controller === allSoundOff || controller >= allNotesOff);
}

/** Whether an older message has no effect once a newer one has been sent. */
function isReplaced(older: number[], newer: number[]): boolean {
  if (isExclusive(newer)) {
    const isReset = newer[1] === NON_REAL_TIME && newer[3] === GENERAL_MIDI;
    return isReset || (older.length === newer.length && older.every((byte, index) => byte === newer[index]));
  }
  const kind = newer[0] & 0xf0;
  if ((older[0] & 15) !== (newer[0] & 15)) return false;
  if (!isNote(older)) return older[0] === newer[0] && (kind >= STATUS.programChange || older[1] === newer[1]);
  return isNote(newer) ? older[1] === newer[1] : endsAllNotes(newer);
}

function lasts(bytes: number[]): boolean {
  if (isExclusive(bytes)) return bytes.length <= KEPT_EXCLUSIVES.bytes;
  return isNote(bytes) ? isNoteOn(bytes) : !endsAllNotes(bytes);
}

export function lastingAfter(sent: readonly MidiMessage[], message: MidiMessage): MidiMessage[] {
  const lasting = sent.filter((older) => !isReplaced(older.bytes, message.bytes));
  if (lasts(message.bytes)) lasting.push(message);
  const surplus = lasting.filter(({ bytes }) => isExclusive(bytes)).at(-KEPT_EXCLUSIVES.count - 1);
  return lasting.filter((each) => each !== surplus);
}
