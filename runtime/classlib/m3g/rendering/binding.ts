/** The rendering target that a `Graphics3D` is bound to. */
import type { Graphics, Image } from '../../../api/index.ts';
import type { Edges } from '../../../api/javax/microedition/lcdui/pen.ts';
import { clearColor, clearDepth, drawBackdrop } from '../../../graphics/3d/clearing.ts';
import { FARTHEST, type Target } from '../../../graphics/3d/render-state.ts';
import { isInstance } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { BoundObject, Reference } from '../../../jvm/objects.ts';
import { COSTS } from '../../../kernel/costs.ts';
import { checkArgument } from '../../cldc/checks.ts';
import { type Background, IMAGE_MODE } from '../Background.ts';
import type { Graphics3D } from '../Graphics3D.ts';
import { isA } from '../kinds.ts';
import { MAX_VIEWPORT_SIZE } from '../limits.ts';
import { allocate, checkState } from '../members.ts';
import { FORMAT, isColorFormat } from '../pixel-formats.ts';
import { forgetTexels, textureImageOf } from './texels.ts';

/** A target, with its origin and its clip as they were when it was bound, in the coordinates of its pixels. */
export interface Binding extends Readonly<Edges> {
  readonly object: Reference;
  /** What a `Graphics` draws on, or `null` for an `Image2D`. */
  readonly image: Image | null;
  readonly originX: number;
  readonly originY: number;
}

function bindingOf(object: Reference): Binding {
  if (isInstance(object, 'Graphics')) {
    const { image, x, y, left, top, right, bottom } = (object as BoundObject<Graphics>).peer.$pen;
    return { object, image, originX: x, originY: y, left, top, right, bottom };
  }
  checkArgument(isA(object, 'Image2D') && object.pixels !== null, 'A target is a Graphics or a mutable Image2D');
  checkArgument(isColorFormat(object.format), 'A target image must be RGB or RGBA');
  return { object, image: null, originX: 0, originY: 0, left: 0, top: 0, right: object.width, bottom: object.height };
}

function surfaceOf({ object, image }: Binding): { pixels: Int32Array; width: number; hasAlpha: boolean } {
  if (isA(object, 'Image2D')) {
    return { pixels: object.pixels as Int32Array, width: object.width, hasAlpha: object.format === FORMAT.RGBA };
  }
  const { pixels, width } = currentMachine().system.drawing.pixelsOf((image as Image).$handle.id);
  return { pixels, width, hasAlpha: false };
}

export function bind(self: Graphics3D, object: Reference, hasDepth: boolean): void {
  const binding = bindingOf(object);
  const [width, height] = [binding.right - binding.left, binding.bottom - binding.top];
  checkArgument(Math.max(width, height) <= MAX_VIEWPORT_SIZE, `A target cannot be ${width}x${height}`);
  const length = surfaceOf(binding).width * binding.bottom;
  if (hasDepth && length > (self.depths?.length ?? 0)) self.depths = allocate(Uint16Array, length).fill(FARTHEST);
  Object.assign(self, { binding, hasDepth });
  setViewport(self, binding.left - binding.originX, binding.top - binding.originY, width, height);
}

export function release(self: Graphics3D): void {
  if (self.binding) noteChange(self.binding);
  self.binding = null;
}

export function setViewport(self: Graphics3D, x: number, y: number, width: number, height: number): void {
  self.viewportX = x | 0;
  self.viewportY = y | 0;
  self.viewportWidth = width;
  self.viewportHeight = height;
}

function noteChange({ object }: Binding): void {
  if (isA(object, 'Image2D')) forgetTexels(object);
}

/** The rasteriser's view of the bound target, for one call. */
export function targetOf(self: Graphics3D): Target {
  const { binding, viewportWidth: width, viewportHeight: height } = self;
  checkState(binding !== null, 'No rendering target is bound');
  noteChange(binding);
  const surface = surfaceOf(binding);
  const x = (binding.originX + self.viewportX) | 0;
  const y = (binding.originY + self.viewportY) | 0;
  return {
    pixels: surface.pixels,
    depths: self.hasDepth ? self.depths : null,
    stride: surface.width,
    hasAlpha: surface.hasAlpha,
    x,
    y,
    width,
    height,
    left: Math.max(x, binding.left),
    top: Math.max(y, binding.top),
    right: Math.min(x + width, binding.right),
    bottom: Math.min(y + height, binding.bottom),
    near: self.depthNear,
    far: self.depthFar,
  };
}

export const BACKGROUND_MISMATCH = "The background image is not in the rendering target's format";

export function fitsTarget(background: Background | null, { hasAlpha }: Target): boolean {
  return !background?.image || (background.image.format === FORMAT.RGBA) === hasAlpha;
}

export function clear(target: Target, background: Background | null): void {
  const area = Math.max(0, target.right - target.left) * Math.max(0, target.bottom - target.top);
  currentMachine().clock.spend(COSTS.drawingCall + area * COSTS.pixel);
  if (background?.clearsDepth !== false) clearDepth(target);
  if (!background) clearColor(target, 0);
  if (!background?.clearsColor) return;
  const { image, color, cropX: x, cropY: y, cropWidth: width, cropHeight: height } = background;
  if (!image || width === 0 || height === 0) clearColor(target, color);
  else {
    const [repeatsX, repeatsY] = [background.modeX === IMAGE_MODE.REPEAT, background.modeY === IMAGE_MODE.REPEAT];
    drawBackdrop(target, { image: textureImageOf(image), x, y, width, height, repeatsX, repeatsY }, color);
  }
}
