import { GameCanvas, type Graphics, LayerManager, System, Thread } from 'jamjar/midp';
import { BOARD_SIZE, Board } from './Board.ts';
import level from './level.json';
import { driven, poseAt, turned } from './pose.ts';
import { Tank } from './Tank.ts';

const FRAME_MS = 80;
const BACKGROUND = 0x1d2b2a;
/** A line of each colour goes round the board, innermost first. */
const FRAME = [0x11191a, 0xe8c170, 0xa8763e, 0x11191a];

export class TankCanvas extends GameCanvas {
  private readonly board = new Board();
  private readonly tank = new Tank(poseAt(level.start.x, level.start.y, level.start.heading), this.board.obstacles);
  private readonly layers = new LayerManager();
  private thread: Thread | null = null;

  constructor() {
    super(true);
    if (this.getHeight() < BOARD_SIZE + 2 * FRAME.length) this.setFullScreenMode(true);
    for (const layer of [this.tank, this.board.obstacles, this.board.ground]) this.layers.append(layer);
  }

  start(): void {
    this.thread = new Thread(this);
    this.thread.start();
  }

  stop(): void {
    this.thread = null;
  }

  /** The game loop. It ends once its thread is no longer the current one, so a quick pause never leaves two running. */
  async run(): Promise<void> {
    const g = this.getGraphics();
    let due = System.currentTimeMillis();
    while (this.thread === Thread.currentThread()) {
      this.tick();
      this.input();
      this.render(g);
      // Sleeping until a time, not for a time, keeps the pace the same on a slow handset and a fast one.
      const now = System.currentTimeMillis();
      due = Math.max(due + FRAME_MS, now);
      await Thread.sleep(due - now);
    }
  }

  private tick(): void {
    this.board.tick();
  }

  private input(): void {
    const { tank } = this;
    const keys = this.getKeyStates();
    if (keys & GameCanvas.LEFT_PRESSED) tank.attempt(turned(tank.pose, -1));
    if (keys & GameCanvas.RIGHT_PRESSED) tank.attempt(turned(tank.pose, 1));
    if (keys & GameCanvas.UP_PRESSED) tank.attempt(driven(tank.pose, 1));
    if (keys & GameCanvas.DOWN_PRESSED) tank.attempt(driven(tank.pose, -1));
  }

  private render(g: Graphics): void {
    const left = boardEdge(this.getWidth(), this.tank.getRefPixelX());
    const top = boardEdge(this.getHeight(), this.tank.getRefPixelY());
    g.setColor(BACKGROUND);
    g.fillRect(0, 0, this.getWidth(), this.getHeight());
    for (const [gap, color] of FRAME.entries()) {
      g.setColor(color);
      g.drawRect(left - gap - 1, top - gap - 1, BOARD_SIZE + 2 * gap + 1, BOARD_SIZE + 2 * gap + 1);
    }
    this.layers.paint(g, left, top);
    this.flushGraphics();
  }
}

/** Where the board begins along one side of the screen. It is centred if it fits, and otherwise follows the tank. */
function boardEdge(room: number, tankAt: number): number {
  if (room >= BOARD_SIZE) return (room - BOARD_SIZE) >> 1;
  return Math.max(room - BOARD_SIZE, Math.min((room >> 1) - tankAt, 0));
}
