import {
  Display,
  GameCanvas,
  type Graphics,
  Image,
  LayerManager,
  MIDlet,
  Sprite,
  Thread,
  TiledLayer,
} from 'jamjar/midp';

const FRAME_MS = 50;
const TILE = 16;
const CELLS = 40;
const ENEMIES = 50;

/** A typical frame of an action game: a scrolling map, 50 sprites that move, animate and collide, and some text. */
export class Main extends MIDlet {
  startApp(): void {
    const field = new Field();
    Display.getDisplay(this).setCurrent(field);
    new Thread(() => field.play()).start();
  }

  pauseApp(): void {}

  destroyApp(): void {}
}

class Field extends GameCanvas {
  private readonly sheet = stripes();
  private readonly ground = new TiledLayer(CELLS, CELLS, this.sheet, TILE, TILE);
  private readonly layers = new LayerManager();
  private readonly hero = new Sprite(this.sheet, TILE, TILE);
  private readonly enemies = Array.from({ length: ENEMIES }, () => new Sprite(this.hero));
  private hits = 0;

  constructor() {
    super(true);
    for (let cell = 0; cell < CELLS * CELLS; cell++)
      this.ground.setCell(cell % CELLS, Math.floor(cell / CELLS), 1 + (cell % 3));
    for (const enemy of this.enemies)
      enemy.setPosition(Math.random() * this.getWidth(), Math.random() * this.getHeight());
    for (const layer of [this.hero, ...this.enemies, this.ground]) this.layers.append(layer);
  }

  /** Prints the handset's time for each frame's work. */
  async play(): Promise<void> {
    const g = this.getGraphics();
    for (let frame = 0; ; frame++) {
      const start = Date.now();
      this.tick();
      this.draw(g, frame);
      console.log(Date.now() - start);
      this.flushGraphics();
      await Thread.sleep(Math.max(0, start + FRAME_MS - Date.now()));
    }
  }

  private tick(): void {
    if (this.getKeyStates() & GameCanvas.RIGHT_PRESSED) this.hero.move(2, 0);
    for (const enemy of this.enemies) {
      enemy.move(Math.random() < 0.5 ? -1 : 1, Math.random() < 0.5 ? -1 : 1);
      enemy.nextFrame();
      if (enemy.collidesWith(this.hero, true)) this.hits++;
    }
  }

  private draw(g: Graphics, frame: number): void {
    this.layers.setViewWindow(frame % TILE, 0, this.getWidth(), this.getHeight());
    this.layers.paint(g, 0, 0);
    g.drawString(`Hits ${this.hits}`, 2, 2, 0);
    g.drawString(`Frame ${frame}`, 2, 20, 0);
  }
}

function stripes(): Image {
  const image = Image.createImage(4 * TILE, TILE);
  const g = image.getGraphics();
  for (let x = 0; x < 4 * TILE; x += 4) {
    g.setColor(x * 4, 160, 255 - x * 4);
    g.fillRect(x, x % TILE, 4, TILE);
  }
  return Image.createImage(image);
}
