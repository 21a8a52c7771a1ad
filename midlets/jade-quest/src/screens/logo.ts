import type { Graphics } from 'jamjar/midp';
import type { Keys } from '../shell/keys.ts';
import { Color } from '../view/colors.ts';
import type { Screen, ScreenContext } from './screen.ts';

const SHOWN_MS = 1800;
const DROP_MS = 600;
const ANY_KEY = -1;

/** The splash screen, on which the Jamjar logo drops into place. */
export class Logo implements Screen {
  readonly name = 'logo';

  constructor(private readonly game: ScreenContext) {}

  update(keys: Keys): void {
    if (this.game.time === DROP_MS) this.game.sound.play('coin');
    if (this.game.time >= SHOWN_MS || keys.wasPressed(ANY_KEY)) this.game.showTitle();
  }

  paint(g: Graphics): void {
    const { width, height, painter, assets, texts, time } = this.game;
    const [x, y] = [width >> 1, height >> 1];
    const left = Math.max(0, 1 - time / DROP_MS);
    painter.fill(g, Color.PANEL, 0, 0, width, height);
    assets.draw(g, 'jar', 'still', x, y - 42 - Math.round(Math.abs(Math.cos((1 - left) * 4.7)) * left * y));
    if (left > 0) return;
    painter.heading(g, 'Jamjar', x, y);
    painter.centred(g, texts.label('presents'), x, y + painter.lineHeight + 2, Color.DIM);
  }
}
