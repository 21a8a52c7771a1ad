import type { Flow } from '../../../../core/flow.ts';
import type { Key } from '../../../../platform/device.ts';
import { Canvas } from '../Canvas.ts';
import { flushingGraphics, largestCanvas } from '../display/frame.ts';
import { takeKeyStates } from '../display/key-states.ts';
import { gameActionOf } from '../display/keypad.ts';
import { isVisible, type KeyPhase } from '../display/state.ts';
import { cropped } from '../drawing/rectangle.ts';
import { drawPicture } from '../drawing/shapes.ts';
import type { Graphics } from '../Graphics.ts';
import { Image } from '../Image.ts';

function createBuffer(): Image {
  const { width, height } = largestCanvas();
  return Image.createImage(width, height);
}

/** A canvas for a game loop: draw on its own buffer, flush that to the screen, and poll the keys. */
export abstract class GameCanvas extends Canvas {
  static readonly UP_PRESSED = 1 << Canvas.UP;
  static readonly LEFT_PRESSED = 1 << Canvas.LEFT;
  static readonly RIGHT_PRESSED = 1 << Canvas.RIGHT;
  static readonly DOWN_PRESSED = 1 << Canvas.DOWN;
  static readonly FIRE_PRESSED = 1 << Canvas.FIRE;
  static readonly GAME_A_PRESSED = 1 << Canvas.GAME_A;
  static readonly GAME_B_PRESSED = 1 << Canvas.GAME_B;
  static readonly GAME_C_PRESSED = 1 << Canvas.GAME_C;
  static readonly GAME_D_PRESSED = 1 << Canvas.GAME_D;

  /** @internal */
  readonly $record: { buffer: Image; readonly suppressesKeyEvents: boolean };

  /** @param suppressKeyEvents Whether keys with a game action are kept from `keyPressed` and its like. */
  constructor(suppressKeyEvents: boolean) {
    super();
    this.$record = { buffer: createBuffer(), suppressesKeyEvents: suppressKeyEvents };
  }

  /** A new Graphics for the buffer, which starts white and is large enough for full-screen mode. */
  getGraphics(): Graphics {
    return this.$record.buffer.getGraphics();
  }

  /** The `_PRESSED` bit of each key that is down, or has been since the last call. */
  getKeyStates(): number {
    return isVisible(this) ? takeKeyStates() : 0;
  }

  /** Draws the buffer. */
  paint(g: Graphics): void {
    drawPicture(g, this.$record.buffer, 0, 0);
  }

  /** Shows the buffer, or a part of it. Nothing happens while the canvas is hidden. */
  flushGraphics(): void;
  flushGraphics(x: number, y: number, width: number, height: number): void;
  flushGraphics(x = 0, y = 0, width = this.$area().width, height = this.$area().height): void {
    const part = cropped({ x, y, width, height }, this.$area().width, this.$area().height);
    if (!part || !isVisible(this)) return;
    drawPicture(flushingGraphics(part), this.$record.buffer, 0, 0);
    this.$present();
  }

  /** @internal */
  override $refit(): void {
    this.$record.buffer = createBuffer();
    super.$refit();
  }

  /** @internal */
  override $key(phase: KeyPhase, key: Key): Flow<void> {
    if (!this.$record.suppressesKeyEvents || gameActionOf(key) === 0) return super.$key(phase, key);
    this.$overlayTakes(phase, key);
  }
}
