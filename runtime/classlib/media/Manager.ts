import { after, continuation } from '../../api/core/flow.ts';
import { Manager } from '../../api/index.ts';
import { boundClass, javaException } from '../../jvm/binding/declaration.ts';
import { readAll } from '../cldc/io/streams.ts';

const createPlayer = continuation('Manager.createPlayer', (_: null, bytes: Int8Array) => Manager.createPlayer(bytes));

export const managerClass = boundClass(Manager, 'javax/microedition/media/Manager', { modifier: 'final' })
  .forward(
    'static Player createPlayer(String? locator) throws IOException, MediaException',
    'static void playTone(int note, int duration, int volume) throws MediaException',
    'static String[] getSupportedContentTypes(String? protocol)',
    'static String[] getSupportedProtocols(String? content_type)',
  )
  .methods({
    'static Player createPlayer(InputStream? stream, String? type) throws IOException, MediaException': (stream) =>
      stream ? after(readAll(stream), createPlayer, null) : Manager.createPlayer(null),
  });

export const mediaExceptionClass = javaException('javax/microedition/media/MediaException', 'Exception');
