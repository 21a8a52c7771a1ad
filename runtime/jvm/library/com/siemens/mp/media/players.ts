import { after, continuation } from '../../../../../../api/core/flow.ts';
import { Manager, MediaException, type Player } from '../../../../../../api/index.ts';
import type { JavaObject } from '../../../../../objects.ts';
import { javaException } from '../../../../binding/declaration.ts';
import { exception } from '../../../../binding/helpers.ts';
import { readAll } from '../../../../java/io/streams.ts';
import { controlInterfaces } from '../../../../javax/microedition/media/controls.ts';
import { ManagerClass } from '../../../../javax/microedition/media/Manager.ts';
import { playerInterfaces } from '../../../../javax/microedition/media/Player.ts';
import { twinOf } from '../twin.ts';

/** A suite that calls Siemens's manager catches Siemens's exception. */
function created(create: () => Player): Player {
  try {
    return create();
  } catch (error) {
    throw error instanceof MediaException ? exception('SiemensMediaException', error.message) : error;
  }
}

const createPlayer = continuation('SiemensManager.createPlayer', (_: null, bytes: Int8Array) =>
  created(() => Manager.createPlayer(bytes)),
);

const { controllable, player, listener } = playerInterfaces;
const { control, volume, tones } = controlInterfaces;

/** MIDP's players and controls implement these interfaces too, on a handset that has them. */
export const siemensMediaClasses = [
  twinOf(ManagerClass, 'media', {
    methods: {
      'static SiemensPlayer createPlayer(String?)': (locator: string | null) =>
        created(() => Manager.createPlayer(locator)),
      'static SiemensPlayer createPlayer(InputStream?, String?)': (stream: JavaObject | null) =>
        stream ? after(readAll(stream), createPlayer, null) : Manager.createPlayer(null),
    },
  }),
  javaException('com/siemens/mp/media/MediaException', 'Exception', { api: 'siemens', alias: 'SiemensMediaException' }),
  twinOf(controllable, 'media'),
  twinOf(player, 'media', { implements: ['SiemensControllable'] }),
  twinOf(listener, 'media'),
  twinOf(control, 'media'),
  twinOf(volume, 'media/control', { implements: ['SiemensControl'] }),
  twinOf(tones, 'media/control', { implements: ['SiemensControl'] }),
];
