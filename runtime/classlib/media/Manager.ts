import { after, continuation } from '../../api/core/flow.ts';
import { Manager } from '../../api/index.ts';
import { CONTENT_TYPES } from '../../api/platform/sound.ts';
import { silentMidi } from '../../audio/formats/midi.ts';
import { boundClass, javaException } from '../../jvm/binding/declaration.ts';
import { currentMachine } from '../../jvm/current.ts';
import { readAll } from '../cldc/io/streams.ts';

export const MIDI_DEVICE_LOCATOR = 'device://midi';

const hasMidiDevice = (): boolean => currentMachine().system.profile.apis.includes('mmapi');

const createPlayer = continuation('Manager.createPlayer', (_: null, bytes: Int8Array) => Manager.createPlayer(bytes));

export const managerClass = boundClass(Manager, 'javax/microedition/media/Manager', { modifier: 'final' })
  .forward('static void playTone(int note, int duration, int volume) throws MediaException')
  .methods({
    'static String[] getSupportedContentTypes(String? protocol)': (protocol) => [
      ...Manager.getSupportedContentTypes(protocol),
      ...(protocol?.toLowerCase() === 'device' && hasMidiDevice() ? [CONTENT_TYPES.midi] : []),
    ],
    'static String[] getSupportedProtocols(String? content_type)': (type) => [
      ...(type?.toLowerCase() === CONTENT_TYPES.midi && hasMidiDevice() ? ['device'] : []),
      ...Manager.getSupportedProtocols(type),
    ],
    'static Player createPlayer(String? locator) throws IOException, MediaException': (locator) =>
      locator === MIDI_DEVICE_LOCATOR && hasMidiDevice()
        ? Manager.createPlayer(silentMidi(0))
        : Manager.createPlayer(locator),
    'static Player createPlayer(InputStream? stream, String? type) throws IOException, MediaException': (stream) =>
      stream ? after(readAll(stream), createPlayer, null) : Manager.createPlayer(null),
  });

export const mediaExceptionClass = javaException('javax/microedition/media/MediaException', 'Exception');
