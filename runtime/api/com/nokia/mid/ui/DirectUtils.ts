import type { Bytes } from '../../../../core/arrays.ts';
import type { Graphics } from '../../../../javax/microedition/lcdui/Graphics.ts';
import { Image } from '../../../../javax/microedition/lcdui/Image.ts';
import type { DirectGraphics } from './DirectGraphics.ts';
import { GraphicsExtension } from './GraphicsExtension.ts';

/** Gives access to Nokia's drawing calls, and creates mutable images that have alpha. */
export class DirectUtils {
  static getDirectGraphics(g: Graphics): DirectGraphics {
    return new GraphicsExtension(g);
  }

  /** Makes a mutable image of one colour, which may be transparent. */
  static createImage(width: number, height: number, argb: number): Image;
  /** Decodes an image file into a mutable image. */
  static createImage(data: Bytes, offset: number, length: number): Image;
  static createImage(first: number | Bytes, second: number, third: number): Image {
    return typeof first === 'number'
      ? Image.$filled(first, second, third)
      : Image.$fromBytes(first, second, third, true);
  }
}
