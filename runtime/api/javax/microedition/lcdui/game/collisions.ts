/** Rectangles are compared here. Pixels are compared by the platform, from the corner of the area that matters. */
import { platform } from '../../../../core/context.ts';
import type { PlacedRegion } from '../../../../platform/drawing.ts';
import type { Image } from '../Image.ts';
import type { Box } from './Layer.ts';
import type { Sprite } from './Sprite.ts';
import { placedFrame, transformed } from './sprite-record.ts';
import type { TiledLayer } from './TiledLayer.ts';

export function hitsSprite(sprite: Sprite, other: Sprite, pixelLevel: boolean): boolean {
  const area = other.$layer.visible && contact(sprite, collisionBox(other));
  return !!area && (!pixelLevel || pixelsMeet(sprite, frameWithin(other, area), area));
}

export function hitsImage(sprite: Sprite, image: Image, x: number, y: number, pixelLevel: boolean): boolean {
  const { $width: width, $height: height } = image;
  const area = contact(sprite, { x, y, width, height });
  if (!area) return false;
  return !pixelLevel || pixelsMeet(sprite, [image.$handle.id, 0, 0, width, height, 0, x - area.x, y - area.y], area);
}

export function hitsTiles(sprite: Sprite, layer: TiledLayer, pixelLevel: boolean): boolean {
  const area = layer.$layer.visible && contact(sprite, layer.$layer);
  if (!area) return false;
  const { drawing } = platform();
  const { grid, sheet } = layer.$tiles;
  const x = area.x - layer.$layer.x;
  const y = area.y - layer.$layer.y;
  if (pixelLevel) {
    const frame = frameWithin(sprite, area);
    return drawing.gridCollides(
      grid.id,
      sheet.image.$handle.id,
      sheet.width,
      sheet.height,
      -x,
      -y,
      ...frame,
      area.width,
      area.height,
    );
  }
  const column = Math.floor(x / sheet.width);
  const row = Math.floor(y / sheet.height);
  const columns = Math.ceil((x + area.width) / sheet.width) - column;
  const rows = Math.ceil((y + area.height) / sheet.height) - row;
  return drawing.hasTileIn(grid.id, column, row, columns, rows);
}

function collisionBox({ $sprite, $layer }: Sprite): Box {
  const box = transformed($sprite, $sprite.collision);
  box.x += $layer.x;
  box.y += $layer.y;
  return box;
}

/** What a visible sprite's collision rectangle shares with another rectangle, if anything. */
function contact(sprite: Sprite, other: Box): Box | null {
  if (!sprite.$layer.visible) return null;
  const own = collisionBox(sprite);
  // Most pairs are far apart, and inside the sandbox a comparison costs much less than a call.
  if (own.x >= other.x + other.width || other.x >= own.x + own.width) return null;
  if (own.y >= other.y + other.height || other.y >= own.y + own.height) return null;
  const x = Math.max(own.x, other.x);
  const y = Math.max(own.y, other.y);
  const width = Math.min(own.x + own.width, other.x + other.width) - x;
  const height = Math.min(own.y + own.height, other.y + other.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

function frameWithin({ $sprite, $layer }: Sprite, area: Box): PlacedRegion {
  return placedFrame($sprite, $layer.x - area.x, $layer.y - area.y);
}

function pixelsMeet(sprite: Sprite, other: PlacedRegion, area: Box): boolean {
  return platform().drawing.regionsCollide(...frameWithin(sprite, area), ...other, area.width, area.height);
}
