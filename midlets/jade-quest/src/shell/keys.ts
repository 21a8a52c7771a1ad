import { Canvas } from 'jamjar/midp';

/** The game's keys, as bit flags. */
export const Key = {
  UP: 1,
  DOWN: 2,
  LEFT: 4,
  RIGHT: 8,
  UP_LEFT: 16,
  UP_RIGHT: 32,
  DOWN_LEFT: 64,
  DOWN_RIGHT: 128,
  FIRE: 256,
  STAR: 512,
  POUND: 1024,
  ZERO: 2048,
  SOFT_LEFT: 4096,
  SOFT_RIGHT: 8192,
} as const;

/** These codes are the same on every handset, and 1, 3, 7 and 9 have game actions that are of no use here. */
const BY_CHARACTER: Record<string, number> = {
  1: Key.UP_LEFT,
  2: Key.UP,
  3: Key.UP_RIGHT,
  4: Key.LEFT,
  5: Key.FIRE,
  6: Key.RIGHT,
  7: Key.DOWN_LEFT,
  8: Key.DOWN,
  9: Key.DOWN_RIGHT,
  0: Key.ZERO,
  '*': Key.STAR,
  '#': Key.POUND,
};

const BY_GAME_ACTION: Record<number, number> = {
  [Canvas.UP]: Key.UP,
  [Canvas.DOWN]: Key.DOWN,
  [Canvas.LEFT]: Key.LEFT,
  [Canvas.RIGHT]: Key.RIGHT,
  [Canvas.FIRE]: Key.FIRE,
};

/** MIDP gives soft keys no codes. These are Nokia's, Motorola's of either sign, and Siemens's. */
const LEFT_SOFT_CODES = [-6, -21, 21, -1];
const RIGHT_SOFT_CODES = [-7, -22, 22, -4];

/** The bit for a key, or 0. One vendor's soft key code is another's arrow key, so the game action comes first. */
export function bitOf(keyCode: number, gameAction: number): number {
  const bit = BY_CHARACTER[String.fromCharCode(keyCode)] ?? BY_GAME_ACTION[gameAction];
  return (
    bit ?? (LEFT_SOFT_CODES.includes(keyCode) ? Key.SOFT_LEFT : RIGHT_SOFT_CODES.includes(keyCode) ? Key.SOFT_RIGHT : 0)
  );
}

export class Keys {
  private held = 0;
  private pressed = 0;

  /** -1, 0 or 1. */
  get dx(): number {
    return (
      Number(this.isHeld(Key.RIGHT | Key.UP_RIGHT | Key.DOWN_RIGHT)) -
      Number(this.isHeld(Key.LEFT | Key.UP_LEFT | Key.DOWN_LEFT))
    );
  }

  get dy(): number {
    return (
      Number(this.isHeld(Key.DOWN | Key.DOWN_LEFT | Key.DOWN_RIGHT)) -
      Number(this.isHeld(Key.UP | Key.UP_LEFT | Key.UP_RIGHT))
    );
  }

  /** A tap that began and ended between two steps counts as held for one. */
  isHeld(bits: number): boolean {
    return ((this.held | this.pressed) & bits) !== 0;
  }

  /** Whether one of the keys has gone down since the last step. */
  wasPressed(bits: number): boolean {
    return (this.pressed & bits) !== 0;
  }

  press(bit: number): void {
    this.held |= bit;
    this.pressed |= bit;
  }

  /** A key that is kept down counts as pressed again, which scrolls lists. */
  repeat(bit: number): void {
    this.pressed |= bit & this.held & (Key.UP | Key.DOWN);
  }

  release(bit: number): void {
    this.held &= ~bit;
  }

  endStep(): void {
    this.pressed = 0;
  }

  /** Forgets the keys that are down, so that one screen's keys do nothing on the next. */
  clear(): void {
    this.held = 0;
    this.pressed = 0;
  }
}
