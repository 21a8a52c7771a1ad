import { type LayerManager, Random } from 'jamjar/midp';
import type { Field } from '../rules/geometry.ts';
import { SpritePool } from './SpritePool.ts';
import { loadStrip } from './sheets.ts';

const SHAPES = 3;
const MARGIN = 24;

interface Cloud {
  x: number;
  y: number;
  wind: number;
  shape: number;
}

export class Clouds {
  private readonly random = new Random();
  private readonly clouds: Cloud[];
  private readonly pool: SpritePool;

  constructor(
    layers: LayerManager,
    private readonly field: Field,
  ) {
    this.clouds = Array.from({ length: Math.ceil(field.height / 170) }, () => ({ x: 0, y: 0, wind: 0, shape: 0 }));
    this.pool = new SpritePool(layers, loadStrip('/clouds.png', SHAPES), this.clouds.length);
    for (const cloud of this.clouds) this.gather(cloud);
  }

  step(scroll: number): void {
    for (const cloud of this.clouds) {
      cloud.x += cloud.wind;
      // They are nearer than the ground, and so pass faster.
      cloud.y += 0.75 + scroll;
      if (cloud.y > this.field.height + MARGIN) this.gather(cloud);
      this.pool.show(cloud.x, cloud.y, cloud.shape);
    }
    this.pool.hideRest();
  }

  private gather(cloud: Cloud): void {
    const { random, field } = this;
    cloud.x = random.nextInt(field.width);
    cloud.y = -MARGIN - random.nextInt(2 * field.height);
    cloud.wind = (random.nextInt(5) - 2) / 8;
    cloud.shape = random.nextInt(SHAPES);
  }
}
