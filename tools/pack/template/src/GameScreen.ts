import { Font, GameCanvas, Graphics, Image, Manager, Random, Sprite, Thread } from 'jamjar/midp';
import { loadBest, saveBest } from './best-score.ts';
import { newRound, type Round, step } from './rules.ts';

const FRAME_MS = 40;
const SKY = [0x5b8fd9, 0x6fa3e3, 0x86b7ea, 0xa0cbf0, 0xbddff3];
const INK = 0x2b1b36;
const GRASS_HEIGHT = 16;

export class GameScreen extends GameCanvas {
  private readonly jar = Image.createImage('/jar.png');
  private readonly heart = Image.createImage('/heart.png');
  /** The packer makes this sheet from the pictures in res/fruit.frames. */
  private readonly fruit = new Sprite(Image.createImage('/fruit.png'), 16, 16);
  private readonly pop = Manager.createPlayer('resource:/pop.wav');
  private round = this.freshRound();
  private best = loadBest();

  constructor() {
    super(true);
    this.fruit.defineReferencePixel(8, 16);
  }

  start(): void {
    new Thread(this).start();
  }

  /** The game loop. Other threads and events run during each `await`. */
  async run(): Promise<void> {
    const g = this.getGraphics();
    for (;;) {
      if (this.isShown()) {
        this.update(this.getKeyStates());
        this.drawScenery(g);
        this.drawRound(g);
        this.flushGraphics();
      }
      await Thread.sleep(FRAME_MS);
    }
  }

  private freshRound(): Round {
    return newRound(this.getWidth(), this.getHeight() - this.jar.getHeight() - 4, new Random());
  }

  private update(keys: number): void {
    if (this.round.lives === 0) {
      if (keys & GameCanvas.FIRE_PRESSED) this.round = this.freshRound();
      return;
    }
    const direction = (keys & GameCanvas.RIGHT_PRESSED ? 1 : 0) - (keys & GameCanvas.LEFT_PRESSED ? 1 : 0);
    const result = step(this.round, direction);
    if (result === 'caught') this.pop.start();
    if (result === 'missed') Manager.playTone(48, 80, 60);
    if (this.round.score > this.best) {
      this.best = this.round.score;
      saveBest(this.best);
    }
  }

  private drawScenery(g: Graphics): void {
    const width = this.getWidth();
    const horizon = this.getHeight() - GRASS_HEIGHT;
    const band = Math.ceil(horizon / SKY.length);
    for (const [index, color] of SKY.entries()) {
      g.setColor(color);
      g.fillRect(0, index * band, width, band);
    }
    g.setColor(0xfff3b0);
    g.fillArc(width - 60, band, 32, 32, 0, 360);
    g.setColor(0x9ed0a0);
    g.fillArc(-width / 3, horizon - band, width, 2 * band, 0, 180);
    g.setColor(0x7cbf7e);
    g.fillArc(width / 3, horizon - band / 2, width, band, 0, 180);
    g.setColor(0x4f9a52);
    g.fillRect(0, horizon, width, GRASS_HEIGHT);
  }

  private drawRound(g: Graphics): void {
    const { width, drop, jarX, fruit, score, lives } = this.round;
    this.fruit.setFrame(fruit.kind);
    this.fruit.setRefPixelPosition(fruit.x, fruit.y);
    this.fruit.paint(g);
    g.drawImage(this.jar, jarX, drop, Graphics.TOP | Graphics.HCENTER);
    for (let life = 1; life <= lives; life++) g.drawImage(this.heart, width - 2 - 12 * life, 6, 0);

    g.setFont(Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_MEDIUM));
    g.setColor(0xffffff);
    g.drawString(`Score ${score}`, 5, 3, 0);
    if (lives > 0) return;
    g.setColor(INK);
    g.drawString(`Best ${this.best}`, width / 2, drop / 2, Graphics.BOTTOM | Graphics.HCENTER);
    g.drawString('Press 5 to play', width / 2, drop / 2, Graphics.TOP | Graphics.HCENTER);
  }
}
