/** What JSR-135 adds to MIDP's manager, players and listeners. */
import { Player } from '../../api/index.ts';
import type { SoundPlayer } from '../../api/internal.ts';
import { TAGGED_FORMATS } from '../../audio/formats/tags.ts';
import { boundClass, extension, javaExtension } from '../../jvm/binding/declaration.ts';
import { exception, newObject } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { MIDI_DEVICE_LOCATOR, managerClass } from '../media/Manager.ts';
import { playerInterfaces, soundPlayerClass } from '../media/Player.ts';
import { createPlayer } from './DataSource.ts';
import { closeDevice } from './midi-device.ts';
import { systemTimeBase } from './TimeBase.ts';
import { type PlayerControl, STOPPED_AT_TIME, Transport } from './transport.ts';

const CONTROL_PACKAGE = 'javax.microedition.media.control.';
const PITCHED_FORMATS = ['midi', 'smaf', 'tone', 'toneSequence', 'ringTone', 'iMelody'];

/** The hidden class for each interface that a player has. */
function controlClassesFor(player: SoundPlayer): Map<string, string> {
  const { format } = currentMachine().system.sound.clip(player.playback.sound.id);
  const classes = new Map([
    ['RateControl', format === 'midi' ? 'PlayerTempo' : 'PlayerRate'],
    ['StopTimeControl', 'PlayerStopTime'],
  ]);
  if (format === 'midi') classes.set('TempoControl', 'PlayerTempo').set('MIDIControl', 'PlayerMidi');
  if (PITCHED_FORMATS.includes(format)) classes.set('PitchControl', 'PlayerPitch');
  if (TAGGED_FORMATS.includes(format)) classes.set('MetaDataControl', 'PlayerMetaData');
  return classes;
}

function controlOf(player: SoundPlayer, className: string): PlayerControl {
  player.transport ??= new Transport(player);
  const transport = player.transport as Transport;
  const control = transport.controls.get(className) ?? newObject<PlayerControl>(`jamjar/${className}`, { transport });
  transport.controls.set(className, control);
  return control;
}

function getControl(player: SoundPlayer, type: string | null): object | null {
  const own = player.getControl(type);
  const className = controlClassesFor(player).get(`${type}`.replace(CONTROL_PACKAGE, ''));
  return className ? controlOf(player, className) : own;
}

function getControls(player: SoundPlayer): object[] {
  const own = player.getControls();
  return [...own, ...Array.from(new Set(controlClassesFor(player).values()), (name) => controlOf(player, name))];
}

function setTimeBase(player: SoundPlayer, master: JavaObject | null): void {
  player.checkRealized();
  if (player.getState() === Player.STARTED) throw exception('IllegalStateException', 'The player has started');
  if (master && master !== systemTimeBase())
    throw exception('MediaException', "A player follows the system's time base");
}

export const playerExtensions = [
  boundClass(Transport, 'jamjar/Transport'),
  extension(managerClass, {}).constants({ 'String MIDI_DEVICE_LOCATOR': MIDI_DEVICE_LOCATOR }).methods({
    'static Player createPlayer(DataSource? source) throws IOException, MediaException': createPlayer,
    'static TimeBase getSystemTimeBase()': systemTimeBase,
  }),
  javaExtension(playerInterfaces.player.name).abstract(
    'void setTimeBase(TimeBase? master) throws MediaException',
    'TimeBase getTimeBase()',
  ),
  javaExtension(playerInterfaces.listener.name).constants({
    'String STOPPED_AT_TIME': STOPPED_AT_TIME,
    'String SIZE_CHANGED': 'sizeChanged',
    'String RECORD_STARTED': 'recordStarted',
    'String RECORD_STOPPED': 'recordStopped',
    'String RECORD_ERROR': 'recordError',
    'String BUFFERING_STARTED': 'bufferingStarted',
    'String BUFFERING_STOPPED': 'bufferingStopped',
  }),
  extension(soundPlayerClass, {}).methods({
    'Control? getControl(String? controlType)': getControl,
    'Control[] getControls()': getControls,
    'void setTimeBase(TimeBase? master)': setTimeBase,
    'TimeBase getTimeBase()': (player) => {
      player.checkRealized();
      return systemTimeBase();
    },
    'void deallocate()': (player) => {
      player.deallocate();
      if (player.transport) closeDevice(player.transport as Transport);
    },
    'void close()': (player) => {
      player.close();
      if (player.transport) closeDevice(player.transport as Transport);
    },
  }),
];
