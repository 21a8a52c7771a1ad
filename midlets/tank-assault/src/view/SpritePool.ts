import { type LayerManager, Sprite } from 'jamjar/midp';

/** A pool of sprites from one sheet. In each frame, `show` as many as are needed; `hideRest` hides the others. */
export class SpritePool {
  private readonly sprites: Sprite[];
  private readonly halfWidth: number;
  private readonly halfHeight: number;
  private shown = 0;
  private visible = 0;

  /** Its sprites go behind those that the manager already has. */
  constructor(layers: LayerManager, model: Sprite, size = 1) {
    this.halfWidth = model.getWidth() >> 1;
    this.halfHeight = model.getHeight() >> 1;
    this.sprites = Array.from({ length: size }, () => new Sprite(model));
    for (const sprite of this.sprites) {
      sprite.setVisible(false);
      layers.append(sprite);
    }
  }

  /** Shows a frame of the sheet, centred here. */
  show(x: number, y: number, frame: number): void {
    const sprite = this.sprites[this.shown++];
    sprite.setPosition(x - this.halfWidth, y - this.halfHeight);
    sprite.setFrame(frame);
    if (this.shown > this.visible) sprite.setVisible(true);
  }

  hideRest(): void {
    for (let n = this.shown; n < this.visible; n++) this.sprites[n].setVisible(false);
    this.visible = this.shown;
    this.shown = 0;
  }
}
