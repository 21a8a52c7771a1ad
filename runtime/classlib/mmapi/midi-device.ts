/** Passes a suite's MIDI messages to its player's synthesizer, and keeps those that a restored mixer needs. */
import { slot } from '../../api/core/context.ts';
import type { Clip } from '../../audio/commands.ts';
import { silentMidi } from '../../audio/formats/midi.ts';
import { historyOf } from '../../audio/formats/midi-history.ts';
import { spendOnElements } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { Transport } from './transport.ts';

export const STATUS = { noteOff: 0x80, noteOn: 0x90, controlChange: 0xb0, programChange: 0xc0, exclusive: 0xf0 };
export const CONTROLLER = { bankHigh: 0, volume: 7, bankLow: 32, allSoundOff: 120, allNotesOff: 123 };
/** General MIDI's. */
const DEFAULT_VOLUME = 100;

/** What a synthesizer plays while its player is stopped. It lasts four years. */
const SILENCE: Clip = { format: 'midi', duration: 0x0fffffff * 500_000, bytes: silentMidi(0xff, 0xff, 0xff, 0x7f) };

/** The players whose synthesizers are open. They may still be sounding, so they must not be collected. */
const openDevices = slot('mmapi.devices', () => new Set<Transport>());

const isNote = ([status]: number[]): boolean => status < STATUS.noteOn + 16;
const isNoteOn = (bytes: number[]): boolean => isNote(bytes) && bytes[0] >= STATUS.noteOn && bytes[2] > 0;

/** Whether an older message has no effect once a newer one has been sent. */
function isReplaced(older: number[], newer: number[]): boolean {
  const kind = newer[0] & 0xf0;
  if ((older[0] & 15) !== (newer[0] & 15)) return false;
  if (!isNote(older)) return older[0] === newer[0] && (kind >= STATUS.programChange || older[1] === newer[1]);
  return isNote(newer) ? older[1] === newer[1] : endsAllNotes(newer);
}

function endsAllNotes([status, controller]: number[]): boolean {
  const { allSoundOff, allNotesOff } = CONTROLLER;
  return (status & 0xf0) === STATUS.controlChange && (controller === allSoundOff || controller >= allNotesOff);
}

export function sendMessage(transport: Transport, bytes: number[]): void {
  const { sound: sounds } = currentMachine().system;
  const { sound, player } = transport;
  if (!sounds.state.playing.has(sound) && (isNoteOn(bytes) || bytes[0] === STATUS.exclusive)) {
    openDevices().add(transport);
    // Any notes ended when the last voice did.
    sounds.tune(sound, { sent: sounds.tuningOf(sound).sent.filter((older) => !isNote(older.bytes)) });
    const tuning = sounds.tuningOf(sound);
    sounds.start({ voice: sound, clip: SILENCE, from: 0, passes: 1, gain: player.volume.gain, tuning, isLive: true });
  }
  const { sent } = sounds.tuningOf(sound);
  spendOnElements(sent.length + bytes.length);
  const message = { time: transport.position, bytes };
  const isChannels = bytes[0] < STATUS.exclusive;
  const others = sent.filter((older) => !isChannels || !isReplaced(older.bytes, bytes));
  const lasts = isChannels && (isNote(bytes) ? isNoteOn(bytes) : !endsAllNotes(bytes));
  sounds.tune(sound, { sent: lasts ? [...others, message] : others }, message);
}

/** For a player that is deallocated or closed. */
export function closeDevice(transport: Transport): void {
  const { sound: sounds } = currentMachine().system;
  openDevices().delete(transport);
  if (transport.player.isClosed) return;
  sounds.silence(transport.sound);
  sounds.tune(transport.sound, { sent: [] });
}

export function channelVolumeOf(transport: Transport, channel: number): number {
  const { position, file, sound } = transport;
  const isVolume = ({ bytes }: { bytes: number[] }): boolean =>
    bytes[0] === STATUS.controlChange + channel && bytes[1] === CONTROLLER.volume;
  const messages = file?.messages ?? [];
  spendOnElements(messages.length);
  const played = messages.filter((message) => message.time <= position && isVolume(message));
  const sent = currentMachine().system.sound.tuningOf(sound).sent.filter(isVolume);
  return historyOf(played, sent, position).at(-1)?.bytes[2] ?? DEFAULT_VOLUME;
}
