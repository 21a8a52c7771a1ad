import type { LayerManager, Sprite } from 'jamjar/midp';
import { Pool } from '../rules/Pool.ts';
import { SpritePool } from './SpritePool.ts';

export interface Animation {
  readonly firstFrame: number;
  readonly frames: number;
  /** How many of the game's frames each one lasts. */
  readonly hold: number;
  /** How many can play at once. One more replaces the oldest. */
  readonly most: number;
}

/** Animations of one kind that play once where they are put, such as explosions. */
export class Effects {
  private readonly playing: Pool<{ x: number; y: number; age: number }>;
  private readonly pool: SpritePool;

  constructor(
    layers: LayerManager,
    model: Sprite,
    private readonly animation: Animation,
  ) {
    this.playing = new Pool(animation.most, () => ({ x: 0, y: 0, age: 0 }));
    this.pool = new SpritePool(layers, model, animation.most);
  }

  add(x: number, y: number): void {
    const effect = this.playing.take() ?? this.playing.items.reduce((a, b) => (a.age > b.age ? a : b));
    effect.x = x;
    effect.y = y;
    effect.age = 0;
  }

  /** @param scroll How far the ground has carried them in this frame. */
  step(scroll: number): void {
    const { firstFrame, frames, hold } = this.animation;
    for (let n = this.playing.count - 1; n >= 0; n--) {
      const effect = this.playing.items[n];
      effect.y += scroll;
      if (effect.age === frames * hold) this.playing.release(n);
      else this.pool.show(effect.x, effect.y, firstFrame + ((effect.age++ / hold) | 0));
    }
    this.pool.hideRest();
  }
}
