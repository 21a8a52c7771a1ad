import { after, always, type Continuation, call, complete, continuation, type Flow } from '../../../../core/flow.ts';
import { IllegalArgumentException } from '../../../../java/lang/IllegalArgumentException.ts';
import { IndexOutOfBoundsException } from '../../../../java/lang/IndexOutOfBoundsException.ts';
import type { Graphics } from '../Graphics.ts';
import type { Pen } from '../pen.ts';
import type { Box, Layer } from './Layer.ts';
import { Sprite } from './Sprite.ts';
import { TiledLayer } from './TiledLayer.ts';

const MAX_INT = 0x7fffffff;

/** Paints layers from the back to the front, through a window that can scroll. Index 0 is the front. */
export class LayerManager {
  /** @internal */
  readonly $scene: { readonly layers: Layer[]; window: Box } = {
    layers: [],
    window: { x: 0, y: 0, width: MAX_INT, height: MAX_INT },
  };

  /** Puts a layer at the back. One that is here already is moved. */
  append(layer: Layer): void {
    const { layers } = this.$scene;
    takeOut(layers, layer);
    layers.push(layer);
  }

  /** Puts a layer at this index. One that is here already is taken out first. */
  insert(layer: Layer, index: number): void {
    const { layers } = this.$scene;
    checkIndex(index, layers.length + 1);
    takeOut(layers, layer);
    layers.splice(index, 0, layer);
  }

  remove(layer: Layer): void {
    takeOut(this.$scene.layers, layer);
  }

  getLayerAt(index: number): Layer {
    checkIndex(index, this.$scene.layers.length);
    return this.$scene.layers[index | 0];
  }

  getSize(): number {
    return this.$scene.layers.length;
  }

  /** Chooses the part of the layers' world that `paint` shows. */
  setViewWindow(x: number, y: number, width: number, height: number): void {
    if (width < 0 || height < 0) throw new IllegalArgumentException(`The size ${width}x${height} is negative`);
    this.$scene.window = { x: x | 0, y: y | 0, width, height };
  }

  /** Draws the view window with its top left corner at `x, y`. */
  paint(g: Graphics, x: number, y: number): void {
    complete(this.$paint(g, x, y));
  }

  /** @internal */
  $paint(g: Graphics, x: number, y: number): Flow<void> {
    const { layers, window } = this.$scene;
    const pen = g.$pen;
    const saved = { x: pen.x, y: pen.y, left: pen.left, top: pen.top, right: pen.right, bottom: pen.bottom };
    g.clipRect(x, y, window.width, window.height);
    g.translate(x - window.x, y - window.y);
    return always(paintLayers.run({ g, layers, remaining: layers.length }, undefined), restoreView, { pen, saved });
  }
}

interface Painting {
  readonly g: Graphics;
  readonly layers: readonly Layer[];
  remaining: number;
}

/** Only a `paint` that is the suite's own needs a call. */
const paintLayers: Continuation<Painting, unknown, void> = continuation('LayerManager.paintLayers', (painting) => {
  const { g, layers } = painting;
  while (painting.remaining > 0) {
    // A layer's `paint` may have removed others.
    const layer: Layer | undefined = layers[--painting.remaining];
    if (!layer?.$layer.visible) continue;
    if (layer.paint === Sprite.prototype.paint || layer.paint === TiledLayer.prototype.paint) layer.paint(g);
    else return after(call('Layer', layer, 'paint', g), paintLayers, painting);
  }
});

const restoreView = continuation<{ pen: Pen; saved: Partial<Pen> }, undefined>(
  'LayerManager.restoreView',
  ({ pen, saved }) => {
    Object.assign(pen, saved);
  },
);

function takeOut(layers: Layer[], layer: Layer): void {
  const index = layers.indexOf(layer);
  if (index >= 0) layers.splice(index, 1);
}

function checkIndex(index: number, end: number): void {
  if (!(index >= 0 && index < end)) throw new IndexOutOfBoundsException(`There is no layer ${index}`);
}
