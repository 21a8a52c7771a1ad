import type { Graphics } from '../Graphics.ts';

/** A rectangle in the coordinates of whatever paints it. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Something in a game that has a place and a size, and can be hidden. */
export abstract class Layer {
  /** @internal */
  readonly $layer: Box & { visible: boolean } = { x: 0, y: 0, width: 0, height: 0, visible: true };

  /** Puts the top left corner here. */
  setPosition(x: number, y: number): void {
    this.$layer.x = x | 0;
    this.$layer.y = y | 0;
  }

  move(dx: number, dy: number): void {
    this.$layer.x = (this.$layer.x + (dx | 0)) | 0;
    this.$layer.y = (this.$layer.y + (dy | 0)) | 0;
  }

  getX(): number {
    return this.$layer.x;
  }

  getY(): number {
    return this.$layer.y;
  }

  getWidth(): number {
    return this.$layer.width;
  }

  getHeight(): number {
    return this.$layer.height;
  }

  /** A hidden layer is not painted, and collides with nothing. */
  setVisible(visible: boolean): void {
    this.$layer.visible = visible;
  }

  isVisible(): boolean {
    return this.$layer.visible;
  }

  /** Draws the layer at its position, if it is visible. */
  abstract paint(g: Graphics): void;
}
