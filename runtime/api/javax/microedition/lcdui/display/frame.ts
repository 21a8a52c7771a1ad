/** The buffers in which a frame is put together. */
import { clearSlot, device, platform, slot } from '../../../../core/context.ts';
import type { Size } from '../../../../platform/device.ts';
import type { Rectangle } from '../drawing/rectangle.ts';
import type { Graphics } from '../Graphics.ts';
import { Image } from '../Image.ts';
import { displayState } from './state.ts';

export interface Buffer {
  readonly image: Image;
  readonly graphics: Graphics;
}

function createBuffer({ width, height }: Size): Buffer {
  const image = Image.$screenBuffer(width, height);
  return { image, graphics: image.getGraphics() };
}

/** The buffer's Graphics in its first state, clipped to a box. */
export function freshGraphics({ graphics }: Buffer, { x, y, width, height }: Rectangle): Graphics {
  graphics.$reset(x, y, width, height);
  return graphics;
}

/** A size that holds a canvas in either mode. */
export function largestCanvas(): Size {
  const { canvas, fullCanvas } = device();
  return { width: Math.max(canvas.width, fullCanvas.width), height: Math.max(canvas.height, fullCanvas.height) };
}

/** All canvases share one buffer and one Graphics, because games go on using the Graphics of an earlier `paint`. */
export const canvasBuffer = slot('canvasBuffer', () => createBuffer(largestCanvas()));

const flushingBuffer = slot<Buffer>('flushingBuffer', () => {
  const { image } = canvasBuffer();
  return { image, graphics: image.getGraphics() };
});

/** A second Graphics for the canvases' buffer, since a `paint` may be in the middle of using the first. */
export function flushingGraphics(part: Rectangle): Graphics {
  return freshGraphics(flushingBuffer(), part);
}

export const screenBuffer = slot('screenBuffer', () => createBuffer(device().screen));

/** Drops the buffers, so that the next frame is put together in new ones of the screen's size. */
export function dropBuffers(): void {
  for (const name of ['canvasBuffer', 'flushingBuffer', 'screenBuffer']) clearSlot(name);
}

export function screenGraphics(): Graphics {
  return freshGraphics(screenBuffer(), { x: 0, y: 0, ...device().screen });
}

export function present({ image }: Buffer, { x, y, width, height }: Rectangle): void {
  const state = displayState();
  const takesText = !state.menu && (state.shown?.$takesText() ?? false);
  if (takesText !== state.takesText) platform().suite.setTakesText(takesText);
  state.takesText = takesText;
  platform().suite.present(image.$handle.id, x, y, width, height);
}
