/** Loads one file and all that it refers to. */
import { decodeImage, ImageError } from '../../../graphics/formats/decode-image.ts';
import { pngChannelsOf } from '../../../graphics/formats/png.ts';
import { exception } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { Throwable } from '../../../jvm/threads/throwables.ts';
import { COSTS } from '../../../kernel/costs.ts';
import { copySurface } from '../Image2D.ts';
import { type ClassName, kindOf, newSceneObject } from '../kinds.ts';
import type { Object3D } from '../Object3D.ts';
import { FORMAT } from '../pixel-formats.ts';
import { COMPONENT_READERS } from './components.ts';
import { NODE_READERS } from './nodes.ts';
import { FIRST_INDEX, ObjectReader, type ObjectTable } from './object-reader.ts';
import { checkFile, FileError, Reader } from './reader.ts';
import { chunksOf, isM3gFile, type ObjectChunk } from './sections.ts';

/** By their numbers in a file, from 1. */
const CLASSES: readonly ClassName[] = [
  'AnimationController',
  'AnimationTrack',
  'Appearance',
  'Background',
  'Camera',
  'CompositingMode',
  'Fog',
  'PolygonMode',
  'Group',
  'Image2D',
  'TriangleStripArray',
  'Light',
  'Material',
  'Mesh',
  'MorphingMesh',
  'SkinnedMesh',
  'Texture2D',
  'Sprite3D',
  'KeyframeSequence',
  'VertexArray',
  'VertexBuffer',
  'World',
];
const EXTERNAL_REFERENCE = 255;
const READERS = { ...COMPONENT_READERS, ...NODE_READERS };

/** The most unpacked bytes in a file and those that it refers to. */
const MAX_BYTES = 32 * 1024 * 1024;
/** What opening a file counts for, in bytes. */
const FILE_WORK = 8192;
const MAX_NESTING = 16;

/** Returns the file with a name that starts with a slash or is a URI. It throws a `FileError` if there is none. */
export type FileSource = (name: string) => Uint8Array;

export const hasScheme = (name: string): boolean => /^[a-z][a-z0-9+.-]*:/i.test(name);

/**
 * Returns the root objects, or throws an `IOException` that names the cause.
 * @param file A name for `source`, or the bytes themselves.
 */
export function loadObjects(file: string | Uint8Array, source: FileSource): Object3D[] {
  try {
    const load = new Load(source);
    return typeof file === 'string' ? load.named(file) : within('The data', () => load.roots(file, null));
  } catch (error) {
    throw error instanceof FileError ? exception('IOException', error.message) : error;
  }
}

/** Puts the place of a fault before its message. What the API refuses is a fault of the file. */
function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileError || error instanceof ImageError) throw new FileError(`${place}: ${error.message}`);
    const { javaClass, message } = error as Throwable;
    if (!javaClass) throw error;
    const isTooLarge = javaClass.name === 'java/lang/OutOfMemoryError';
    throw new FileError(`${place}: ${isTooLarge ? `the heap cannot hold its ${message}` : message}`);
  }
}

class Load {
  private readonly heap = currentMachine().system.heap;
  private readonly usedBefore = this.heap.used;
  private readonly open: string[] = [];
  private work = 0;

  constructor(private readonly source: FileSource) {}

  named(name: string): Object3D[] {
    return within(name, () => {
      checkFile(!this.open.includes(name), 'it refers to itself');
      checkFile(this.open.push(name) <= MAX_NESTING, `external references are nested more than ${MAX_NESTING} deep`);
      const roots = this.roots(this.source(name), name);
      this.open.pop();
      return roots;
    });
  }

  roots(bytes: Uint8Array, name: string | null): Object3D[] {
    this.spend(FILE_WORK);
    if (!isM3gFile(bytes)) return [this.image(bytes)];
    const table: ObjectTable = { objects: [], referenced: new Set(), spend: this.spend };
    for (const chunk of chunksOf(bytes, this.spend)) {
      table.objects.push(chunk.type === EXTERNAL_REFERENCE ? this.external(chunk, name) : readObject(chunk, table));
      checkFile(this.heap.canHold(this.heap.used - this.usedBefore), 'the heap cannot hold its objects');
    }
    checkFile(table.objects.length > 0, 'it has no objects');
    return table.objects.filter((object) => !table.referenced.has(object));
  }

  private readonly spend = (bytes: number): void => {
    this.work += bytes;
    checkFile(this.work <= MAX_BYTES, `it unpacks to more than the limit of ${MAX_BYTES / 2 ** 20} MB`);
    currentMachine().clock.spend(bytes * COSTS.loadedByte);
  };

  private external({ data }: ObjectChunk, base: string | null): Object3D {
    return this.named(resolve(new Reader(data, 'an external reference').string(), base))[0];
  }

  private image(bytes: Uint8Array): Object3D {
    const channels = pngChannelsOf(bytes);
    checkFile(channels !== null || (bytes[0] === 0xff && bytes[1] === 0xd8), 'it is not an M3G, PNG or JPEG file');
    const surface = decodeImage(bytes, this.heap.budget);
    this.spend(bytes.length + surface.pixels.length);
    const image = newSceneObject('Image2D');
    // The formats after ALPHA have one to four channels.
    copySurface(image, channels === null ? FORMAT.RGB : FORMAT.ALPHA + channels, surface, true);
    return image;
  }
}

/** Resolves an external reference against the name of the file that holds it. */
function resolve(uri: string, base: string | null): string {
  if (hasScheme(uri)) return uri;
  if (uri.startsWith('/')) return (base?.match(/^[^/]+:\/\/[^/]*/)?.[0] ?? '') + uri;
  checkFile(base !== null, `a byte array cannot have the relative reference ${uri}`);
  return base.slice(0, base.lastIndexOf('/') + 1) + uri;
}

function readObject({ type, data }: ObjectChunk, table: ObjectTable): Object3D {
  const name = CLASSES[type - 1];
  const place = `object ${table.objects.length + FIRST_INDEX}`;
  checkFile(name !== undefined, `${place} has the unknown type ${type}`);
  return within(`${place} (${name})`, () => {
    const object = newSceneObject(name);
    const reader = new ObjectReader(data, table);
    for (const { simpleName } of kindOf(object).declarations)
      READERS[simpleName as ClassName]?.(object as never, reader);
    checkFile(reader.remaining === 0, `${reader.remaining} bytes follow its data`);
    return object;
  });
}
