import { GameCanvas } from 'jamjar/midp';
import type { TouchPhase } from '../game.ts';
import type { Controls } from '../rules/battle.ts';

const { UP_PRESSED, DOWN_PRESSED, LEFT_PRESSED, RIGHT_PRESSED, FIRE_PRESSED } = GameCanvas;

/** How far a finger must move, in pixels, before it steers. */
const DEAD_ZONE = 8;

/** Turns keys and touches into controls. A finger is a joystick centred where it came down, and lifting it fires. */
export class PlayerInput {
  private readonly controls: Controls = { x: 0, y: 0, fire: false };
  private finger: { fromX: number; fromY: number; x: number; y: number } | null = null;
  private wasLifted = false;

  touch(phase: TouchPhase, x: number, y: number): void {
    if (phase === 'down') this.finger = { fromX: x, fromY: y, x: 0, y: 0 };
    if (!this.finger) return;
    this.finger.x = lean(x - this.finger.fromX, y - this.finger.fromY);
    this.finger.y = lean(y - this.finger.fromY, x - this.finger.fromX);
    if (phase !== 'up') return;
    this.cancelTouch();
    this.wasLifted = true;
  }

  /** Forgets the current touch, because its release will go to another scene. */
  cancelTouch(): void {
    this.finger = null;
  }

  /** The same object each time. */
  read(keys: number): Controls {
    const { controls, finger } = this;
    controls.x = finger?.x || (keys & RIGHT_PRESSED ? 1 : 0) - (keys & LEFT_PRESSED ? 1 : 0);
    controls.y = finger?.y || (keys & DOWN_PRESSED ? 1 : 0) - (keys & UP_PRESSED ? 1 : 0);
    controls.fire = this.wasLifted || (keys & FIRE_PRESSED) !== 0;
    this.wasLifted = false;
    return controls;
  }
}

function lean(along: number, across: number): number {
  return Math.abs(along) > Math.max(DEAD_ZONE, Math.abs(across) / 2) ? Math.sign(along) : 0;
}
