/** The checks on arguments that `Graphics`, `Image`, `Font` and the classes built on them share. */
import { type Bytes, type Ints, isWithin, unsigned } from '../../../core/arrays.ts';
import { Handle } from '../../../core/handle.ts';
import { ArrayIndexOutOfBoundsException } from '../../../java/lang/ArrayIndexOutOfBoundsException.ts';
import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';
import { OutOfMemoryError } from '../../../java/lang/OutOfMemoryError.ts';
import { StringIndexOutOfBoundsException } from '../../../java/lang/StringIndexOutOfBoundsException.ts';
import { NO_ROOM } from '../../../platform/drawing.ts';
import type { Image } from './Image.ts';

/** A `char`: its code, or a string of that one character. */
export type Char = number | string;

/** A `char[]` that is passed in. */
export type Chars = Uint16Array | readonly Char[];

export function textOfChar(character: Char): string {
  return typeof character === 'string' ? character : String.fromCharCode(character);
}

export function textOfChars(characters: Chars, offset: number, length: number): string {
  if (!isWithin(characters.length, offset, length)) {
    throw new ArrayIndexOutOfBoundsException('The range is not within the characters');
  }
  let text = '';
  for (let index = offset; index < offset + length; index++) text += textOfChar(characters[index]);
  return text;
}

export function substringOf(text: string, offset: number, length: number): string {
  if (!isWithin(text.length, offset, length)) {
    throw new StringIndexOutOfBoundsException('The range is not within the string');
  }
  return text.slice(offset, offset + length);
}

export function rangeOf(bytes: Bytes, offset: number, length: number): Uint8Array {
  if (!isWithin(bytes.length, offset, length)) {
    throw new ArrayIndexOutOfBoundsException('The range is not within the image data');
  }
  return unsigned(bytes, offset, length);
}

/** The same array if it is typed already, and otherwise a copy. */
export function typedInts(values: Ints): Int32Array {
  return Array.isArray(values) ? Int32Array.from(values) : values;
}

/** Checks that rows of pixels, which may run backwards, lie within an array of `size` pixels. */
export function checkRows(size: number, offset: number, scanLength: number, width: number, height: number): void {
  const lastRow = offset + (height - 1) * scanLength;
  if (Math.min(offset, lastRow) < 0 || Math.max(offset, lastRow) + width > size) {
    throw new ArrayIndexOutOfBoundsException('The pixels are not within the array');
  }
}

export function checkRegion(image: Image, x: number, y: number, width: number, height: number): void {
  if (x < 0 || y < 0 || x + width > image.$width || y + height > image.$height) {
    throw new IllegalArgumentException(
      `The region ${width}x${height} at ${x},${y} is not within the ${image.$width}x${image.$height} image`,
    );
  }
}

export function checkSize(width: number, height: number): void {
  if (!(width >= 1 && height >= 1)) throw new IllegalArgumentException(`The size ${width}x${height} is empty`);
}

export function checkTransform(transform: number): void {
  if ((transform & 7) !== transform) throw new IllegalArgumentException(`${transform} is not a transform`);
}

/** Takes hold of what the platform has just made, if there was room for it. */
export function hold(id: number): Handle {
  if (id === NO_ROOM) throw new OutOfMemoryError();
  return new Handle(id);
}
