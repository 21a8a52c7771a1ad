import { win32 } from 'node:path';
import type { Folder } from '../../folder.ts';
import { readImage } from '../../read-image.ts';
import { BinaryWriter, Unsupported } from '../binary-writer.ts';
import { linkedFile } from '../linked-file.ts';
import { type Box, type Frame, Sheet, type Slice, type Tag } from './schema.ts';

const VERSION = 1;

/** Makes the `.ani` file that docs/reference/suite-format.md describes. */
export function compileSheet(path: string, res: Folder): Uint8Array {
  const { frames, meta } = res.readJson(path, Sheet);
  const image = imageOf(path, meta.image);
  const { width, height } = readImage(res, image);
  if (meta.frameTags.length + meta.slices.length > 0) checkNumbering(frames);
  checkNames('tags', meta.frameTags);
  checkNames('slices', meta.slices);
  const origins = frames.map((_, index) => originOf(meta.slices, index));
  const whole: Tag = { name: '', from: 0, to: frames.length - 1, direction: 'forward', repeat: 0 };

  const out = new BinaryWriter().header('JANI', VERSION).utf(`/${image.normalize()}`);
  out.list('frames', frames, ({ frame: { x, y, w, h }, spriteSourceSize: trim, duration }, index) => {
    if (x < 0 || y < 0 || x + w > width || y + h > height) {
      throw new Unsupported(`frame ${index} lies outside ${image}, which is ${width}x${height}. Export both again`);
    }
    // "Inner Padding" grows a frame on every side, and leaves its trimmed size as it was.
    const [left, top] = [trim.x - Math.max(0, w - trim.w) / 2, trim.y - Math.max(0, h - trim.h) / 2];
    out.shorts(`frame ${index}`, x, y, w, h, left - origins[index].x, top - origins[index].y);
    out.unsigned(`the duration of frame ${index}`, duration);
  });
  out.list('tags', meta.frameTags.length > 0 ? meta.frameTags : [whole], (tag) => {
    out.utf(tag.name).byte(tag.repeat === 0);
    out.list(`frames in the tag "${tag.name}"`, playingOrder(tag, frames.length), (at) => out.unsigned('a frame', at));
  });
  out.list('slices', meta.slices, (slice) => {
    const boxes = frames.map((frame, index) => {
      const box = keyAt(slice, index)?.bounds;
      if (!box || !isOnCanvas(box, frame)) return [0, 0, 0, 0];
      return [box.x - origins[index].x, box.y - origins[index].y, box.w, box.h];
    });
    const changes = [...boxes.keys()].filter((index) => `${boxes[index]}` !== `${boxes[index - 1]}`);
    out.utf(slice.name).list('keys', changes, (index) => {
      out.unsigned('a frame', index).shorts(`the slice "${slice.name}"`, ...boxes[index]);
    });
  });
  return out.bytes;
}

/** Older releases wrote the image's whole path on the artist's computer, and none is written without `--sheet`. */
function imageOf(path: string, named: string | undefined): string {
  if (!named) return path.replace(/\.\w+$/, '.png');
  return linkedFile(path, win32.isAbsolute(named) ? win32.basename(named) : named);
}

/** Tags and slices count the sprite's frames, so two of the export's options would put them on the wrong ones. */
function checkNumbering(frames: Frame[]): void {
  const names = frames.map(({ filename }) => /^(.*) (\d+)\.\w+$/.exec(filename));
  const titles = [...new Set(names.map((name) => name?.[1] ?? ''))];
  if (titles.length > 1 && titles.every((title) => /\(.*\)$/.test(title))) {
    throw new Unsupported('"Split Layers" is not supported with tags or slices. Export it again without');
  }
  const missing = names.findIndex((name, index) => name && Number(name[2]) !== Number(names[0]?.[2]) + index);
  if (titles.length === 1 && missing >= 0) {
    throw new Unsupported(`frame ${missing} was left out. Export it again without "Ignore Empty"`);
  }
}

function checkNames(what: string, items: { name: string }[]): void {
  const seen = new Set<string>();
  for (const { name } of items) {
    if (seen.has(name)) throw new Unsupported(`two ${what} are named "${name}". Rename one`);
    seen.add(name);
  }
}

function playingOrder({ name, from, to, direction, repeat }: Tag, frameCount: number): number[] {
  if (from > to || to >= frameCount) {
    throw new Unsupported(`the tag "${name}" runs from frame ${from} to ${to}, but there are ${frameCount} frames`);
  }
  if ((to - from + 1) * repeat > 65535) throw new Unsupported(`the tag "${name}" repeats for more than 65535 frames`);
  const pass = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  if (direction.endsWith('reverse')) pass.reverse();
  if (!direction.startsWith('pingpong')) return Array.from({ length: repeat || 1 }, () => pass).flat();
  // A ping-pong animation shows each end frame once, and each direction counts as one repeat.
  const back = pass.toReversed();
  if (repeat === 0) return [...pass, ...back.slice(1, -1)];
  return [pass[0], ...Array.from({ length: repeat }, (_, index) => (index % 2 ? back : pass).slice(1)).flat()];
}

/** A slice key applies from its frame until the next key. */
function keyAt({ keys }: Slice, frame: number): Slice['keys'][number] | undefined {
  return keys.toSorted((a, b) => a.frame - b.frame).findLast((key) => key.frame <= frame);
}

function originOf(slices: Slice[], frame: number): { x: number; y: number } {
  const pivoted = slices.filter(({ keys }) => keys.some(({ pivot }) => pivot));
  const slice = slices.find(({ name }) => name === 'origin') ?? pivoted[0];
  const key = slice && (keyAt(slice, frame) ?? slice.keys[0]);
  if (!key) return { x: 0, y: 0 };
  return { x: key.bounds.x + (key.pivot?.x ?? 0), y: key.bounds.y + (key.pivot?.y ?? 0) };
}

function isOnCanvas({ x, y, w, h }: Box, { sourceSize }: Frame): boolean {
  return w > 0 && h > 0 && x + w > 0 && y + h > 0 && x < sourceSize.w && y < sourceSize.h;
}
