import { after, continuation } from '../../../api/core/flow.ts';
import { Manager, MediaException, type Player } from '../../../api/index.ts';
import { extension, javaException } from '../../../jvm/binding/declaration.ts';
import { exception } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { readAll } from '../../cldc/io/streams.ts';
import { controlInterfaces, playerTonesClass, playerVolumeClass } from '../../media/controls.ts';
import { managerClass } from '../../media/Manager.ts';
import { playerInterfaces, soundPlayerClass } from '../../media/Player.ts';
import { siemensCopyOf } from '../copy-class.ts';

const PACKAGE = 'com/siemens/mp/media';
const CONTROLS = 'com.siemens.mp.media.control.';
const imports = ['Control', 'Player', 'PlayerListener', 'control/ToneControl', 'control/VolumeControl'].map(
  (name) => `${PACKAGE}/${name}`,
);

/** A suite that calls Siemens's manager catches Siemens's exception. */
function created(create: () => Player): Player {
  try {
    return create();
  } catch (error) {
    throw error instanceof MediaException ? exception(`${PACKAGE}/MediaException`, error.message) : error;
  }
}

const createPlayer = continuation('SiemensManager.createPlayer', (_: null, bytes: Int8Array) =>
  created(() => Manager.createPlayer(bytes)),
);

const { controllable, player, listener } = playerInterfaces;
const { control, volume, tones } = controlInterfaces;

export const siemensMediaClasses = [
  siemensCopyOf(managerClass, 'media', {
    methods: {
      'static Player createPlayer(String? locator) throws IOException, MediaException': (locator: string | null) =>
        created(() => Manager.createPlayer(locator)),
      'static Player createPlayer(InputStream? stream, String? type) throws IOException, MediaException': (
        stream: JavaObject | null,
      ) => (stream ? after(readAll(stream), createPlayer, null) : Manager.createPlayer(null)),
    },
  }),
  javaException(`${PACKAGE}/MediaException`, 'Exception'),
  ...[controllable, player, listener, control].map((original) => siemensCopyOf(original, 'media')),
  ...[volume, tones].map((original) => siemensCopyOf(original, 'media/control', { imports })),

  // MIDP's players and controls implement Siemens's interfaces too.
  extension(playerVolumeClass, { implements: ['VolumeControl'], imports }),
  extension(playerTonesClass, { implements: ['ToneControl'], imports }),
  extension(soundPlayerClass, { implements: ['Player'], imports }).methods({
    'Control? getControl(String?)': (self, type) => self.getControl(type?.replace(CONTROLS, '') ?? null),
    'void addPlayerListener(PlayerListener?)': (self, added) =>
      self.addPlayerListener(added, `${PACKAGE}/PlayerListener`),
  }),
];
