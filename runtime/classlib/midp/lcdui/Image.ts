import { unsigned } from '../../../api/core/arrays.ts';
import { after, continuation } from '../../../api/core/flow.ts';
import { Image } from '../../../api/index.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { readAll } from '../../cldc/io/streams.ts';

const decodeStream = continuation<null, Int8Array, Image>('Image.decodeStream', (_, file) =>
  Image.$fromFile(unsigned(file), 'The stream'),
);

export const imageClass = boundClass(Image, 'javax/microedition/lcdui/Image')
  .forward(
    'static Image createImage(int, int)',
    'static Image createImage(String)',
    'static Image createImage(byte[], int, int)',
    'static Image createImage(Image)',
    'static Image createImage(Image, int, int, int, int, int)',
    'static Image createRGBImage(int[], int, int, boolean)',
    'int getWidth()',
    'int getHeight()',
    'boolean isMutable()',
    'Graphics getGraphics()',
    'void getRGB(int[], int, int, int, int, int, int)',
  )
  .methods({
    'static Image createImage(InputStream)': (stream) => after(readAll(stream), decodeStream, null),
  });
