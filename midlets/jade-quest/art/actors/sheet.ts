import { CLEAR, isOpaque, translucent } from '../../../studio/bitmap.ts';
import { save } from '../files.ts';
import { INK, WHITE } from '../paint/palette.ts';
import { type Box, Picture } from '../paint/picture.ts';

export interface Frame {
  picture: Picture;
  ms: number;
  /** Where a blow lands on this frame, from the actor's feet. */
  hit?: Box;
}

export interface Sheet {
  /** Where the actor can be struck. */
  body?: Box;
  /** The part of the first frame that is shown beside what the actor says. */
  face?: Box;
  tags: Record<string, Frame[]>;
}

export const box = (x: number, y: number, w: number, h: number): Box => ({ x, y, w, h });
/** A portrait's square, with its middle at a point. */
export const faceAt = (x: number, y: number): Box => box(x - 11, y - 11, 22, 22);
export const frame = (picture: Picture, ms: number, hit?: Box): Frame => ({ picture, ms, hit });
/** A blank sprite, with its origin at the feet. */
export const sprite = (): Picture => new Picture(128, 128, 64, 96);
/** The white shape that shows for an instant when a blow lands. Shadows stay. */
export const flash = (picture: Picture): Picture => picture.recolored((color) => (isOpaque(color) ? WHITE : color));

/**
 * Adds the frames that show where a fighter is when scenery hides it: an `outline` for each `idle` tag.
 * There is one for each facing, since one for each frame would not fit in a small heap.
 */
export function withOutlines(sheet: Sheet, color: number): Sheet {
  const tags = { ...sheet.tags };
  for (const [tag, [{ picture, ms }]] of Object.entries(sheet.tags)) {
    if (!tag.startsWith('idle')) continue;
    const shape = picture.recolored((pixel) => (isOpaque(pixel) ? translucent(INK, 0x70) : CLEAR));
    tags[tag.replace('idle', 'outline')] = [frame(shape.outline(color), ms)];
  }
  return { ...sheet, tags };
}

const NO_BOX = box(0, 0, 0, 0);

/** Writes a sheet as Aseprite exports one that is packed and trimmed, with its duplicates merged. */
export function saveSheet(name: string, { tags, ...boxes }: Sheet): void {
  const frames = Object.values(tags).flat();
  const { width, height, originX, originY } = frames[0].picture;
  const onCanvas = ({ x, y, w, h }: Box): Box => box(x + originX, y + originY, w, h);
  const { image, places } = packTightly(frames.map(({ picture }) => picture.cropped()));

  let next = 0;
  const frameTags = Object.entries(tags).map(([tag, { length }]) => {
    next += length;
    return { name: tag, from: next - length, to: next - 1, direction: 'forward', color: '#000000ff' };
  });
  const slice = (title: string, keys: object[]): object => ({ name: title, color: '#0000ffff', keys });
  const hitKeys = frames.flatMap(({ hit }, index) =>
    hit === frames[index - 1]?.hit ? [] : [{ frame: index, bounds: hit ? onCanvas(hit) : NO_BOX }],
  );
  const slices = [slice('origin', [{ frame: 0, bounds: box(originX, originY, 1, 1), pivot: { x: 0, y: 0 } }])];
  for (const [title, bounds] of Object.entries(boxes))
    slices.push(slice(title, [{ frame: 0, bounds: onCanvas(bounds) }]));
  if (hitKeys.length > 0) slices.push(slice('hit', hitKeys));

  save(`sprites/${name}.png`, image.toPng());
  save(`sprites/${name}.json`, {
    frames: frames.map(({ picture, ms }, index) => ({
      filename: `${name} ${index}.aseprite`,
      frame: places[index],
      rotated: false,
      trimmed: true,
      spriteSourceSize: onCanvas(picture.bounds()),
      sourceSize: { w: width, h: height },
      duration: ms,
    })),
    meta: {
      app: 'https://www.aseprite.org/',
      image: `${name}.png`,
      format: 'RGBA8888',
      size: { w: image.width, h: image.height },
      scale: '1',
      frameTags,
      slices,
    },
  });
}

/** Every pixel of a sheet costs heap, so this tries each width and keeps the smallest. */
function packTightly(pictures: Picture[]): { image: Picture; places: Box[] } {
  const keys = pictures.map((picture) => Buffer.from(picture.toPng()).toString('base64'));
  const distinct = [...new Map(keys.map((key, index) => [key, pictures[index]]))];
  distinct.sort(([, a], [, b]) => b.height - a.height);
  const layOut = (width: number): { width: number; height: number; places: Map<string, Box> } => {
    const skyline = new Array<number>(width).fill(0);
    const places = new Map<string, Box>();
    for (const [key, { width: w, height: h }] of distinct) {
      const floors = skyline.slice(0, width - w + 1).map((_, x) => Math.max(...skyline.slice(x, x + w)));
      const y = Math.min(...floors);
      const x = floors.indexOf(y);
      places.set(key, box(x, y, w, h));
      skyline.fill(y + h, x, x + w);
    }
    return { width, height: Math.max(...skyline), places };
  };
  let best = layOut(Math.max(...pictures.map(({ width }) => width)));
  for (let width = best.width + 1; width <= 256; width += 3) {
    const layout = layOut(width);
    if (layout.width * layout.height < best.width * best.height) best = layout;
  }
  const image = new Picture(best.width, best.height);
  const places = keys.map((key) => best.places.get(key) ?? NO_BOX);
  for (const [index, picture] of pictures.entries()) {
    image.draw(picture, places[index].x + picture.originX, places[index].y + picture.originY);
  }
  return { image, places };
}
