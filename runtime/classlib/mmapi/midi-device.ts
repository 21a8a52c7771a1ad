/** Passes a suite's MIDI messages to its player's synthesizer, and keeps those that a restored mixer needs. */
import { slot } from '../../api/core/context.ts';
import type { Clip } from '../../audio/commands.ts';
import { silentMidi } from '../../audio/formats/midi.ts';
import { historyOf } from '../../audio/formats/midi-history.ts';
import { spendOnElements } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import { CONTROLLER, isExclusive, isNote, isNoteOn, lastingAfter, STATUS } from './midi-messages.ts';
import type { Transport } from './transport.ts';

/** General MIDI's. */
const DEFAULT_VOLUME = 100;

/** What a synthesizer plays while its player is stopped. It lasts four years. */
const SILENCE: Clip = { format: 'midi', duration: 0x0fffffff * 500_000, bytes: silentMidi(0xff, 0xff, 0xff, 0x7f) };

/** The players whose synthesizers are open. They may still be sounding, so they must not be collected. */
const openDevices = slot('mmapi.devices', () => new Set<Transport>());

export function sendMessage(transport: Transport, bytes: number[]): void {
  const { sound: sounds } = currentMachine().system;
  const { sound, player } = transport;
  if (!sounds.state.playing.has(sound) && (isNoteOn(bytes) || isExclusive(bytes))) {
    openDevices().add(transport);
    // Any notes ended when the last voice did.
    sounds.tune(sound, { sent: sounds.tuningOf(sound).sent.filter((older) => !isNote(older.bytes)) });
    const tuning = sounds.tuningOf(sound);
    sounds.start({ voice: sound, clip: SILENCE, from: 0, passes: 1, gain: player.volume.gain, tuning, isLive: true });
  }
  const { sent } = sounds.tuningOf(sound);
  spendOnElements(sent.length + bytes.length);
  const message = { time: transport.position, bytes };
  sounds.tune(sound, { sent: lastingAfter(sent, message) }, message);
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
