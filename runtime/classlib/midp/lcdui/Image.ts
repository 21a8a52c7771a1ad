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
    'static Image createImage(int width, int height)',
    'static Image createImage(String name) throws IOException',
    'static Image createImage(byte[] imageData, int imageOffset, int imageLength)',
    'static Image createImage(Image source)',
    'static Image createImage(Image image, int x, int y, int width, int height, int transform)',
    'static Image createRGBImage(int[] rgb, int width, int height, boolean processAlpha)',
    'int getWidth()',
    'int getHeight()',
    'boolean isMutable()',
    'Graphics getGraphics()',
    'void getRGB(int[] rgbData, int offset, int scanlength, int x, int y, int width, int height)',
  )
  .methods({
    'static Image createImage(InputStream stream) throws IOException': (stream) =>
      after(readAll(stream), decodeStream, null),
  });
