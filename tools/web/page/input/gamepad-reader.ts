/** Tells which of a gamepad's buttons and axes are pushed, by the codes that `bindings.ts` uses. */

/** The part of a `Gamepad` that is read. */
export interface GamepadState {
  readonly mapping: string;
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

/** A stick counts as pushed beyond this. It is below 0.707, which is what a corner gives each axis. */
const THRESHOLD = 0.5;
/** How far a switch's value may be from -1, 0 or 1. The centre of an 8-bit axis reads 0.004. */
const TOLERANCE = 0.02;
/** A stick stays at its centre for at least this long. A trigger only passes through. */
const SETTLE_MS = 500;

/** The direction pad of the standard mapping. */
const [UP, DOWN, LEFT, RIGHT] = ['button 12', 'button 13', 'button 14', 'button 15'];
/** A hat switch on one axis has eight steps, clockwise from up at -1. Released, it reads more than 1. */
const HAT_STEPS = [[UP], [UP, RIGHT], [RIGHT], [DOWN, RIGHT], [DOWN], [DOWN, LEFT], [LEFT], [UP, LEFT]];
/** Linux gives a hat switch as two axes, after all the others. */
const HAT_AXES = [
  { '-': LEFT, '+': RIGHT },
  { '-': UP, '+': DOWN },
];

type Side = '-' | '+';

function sideOf(value: number): Side | null {
  if (Math.abs(value) <= THRESHOLD) return null;
  return value < 0 ? '-' : '+';
}

/** Learns what one axis of an unknown gamepad is, from the values that it gives. */
class Axis {
  private kind: 'switch' | 'analogue' | 'hat' = 'switch';
  /** The end at which a trigger or a throttle rests. */
  private restingSide: Side | null;
  private centredSince: number | null = null;

  constructor(
    private readonly index: number,
    firstValue: number,
  ) {
    this.restingSide = sideOf(firstValue);
  }

  /** @param directions What each side means, should the axis be half of a hat switch. */
  read(value: number, now: number, directions?: Record<Side, string>): string[] {
    this.learn(value, now);
    if (this.kind === 'hat') return value === 0 ? [] : (HAT_STEPS[Math.round((value + 1) * 3.5)] ?? []);
    const side = sideOf(value);
    if (!side || side === this.restingSide) return [];
    const isHalfOfHat = directions && this.kind === 'switch' && !this.restingSide;
    return [...(isHalfOfHat ? [directions[side]] : []), `axis ${this.index}${side}`];
  }

  private learn(value: number, now: number): void {
    if (Math.abs(value) > 1 + TOLERANCE) this.kind = 'hat';
    else if (this.kind === 'switch' && Math.abs(value - Math.round(value)) > TOLERANCE) this.kind = 'analogue';
    this.centredSince = sideOf(value) ? null : (this.centredSince ?? now);
    // It is a stick after all, which was pushed when the gamepad was first seen.
    if (now - (this.centredSince ?? now) >= SETTLE_MS) this.restingSide = null;
  }
}

/**
 * Reads one gamepad for as long as it is connected. Without the standard mapping, a browser passes on whatever the
 * device reports: triggers that rest at an end of an axis, switches that are always on, and hat switches.
 */
export class GamepadReader {
  private readonly axes: Axis[] = [];
  private readonly releasedButtons = new Set<number>();

  /** @param now In milliseconds. */
  read({ mapping, buttons, axes }: GamepadState, now: number): string[] {
    const isStandard = mapping === 'standard';
    const pushedButtons = buttons.flatMap(({ pressed }, index) => {
      if (!pressed) this.releasedButtons.add(index);
      return pressed && (isStandard || this.releasedButtons.has(index)) ? [`button ${index}`] : [];
    });
    const pushedAxes = axes.flatMap((value, index) => {
      this.axes[index] ??= new Axis(index, isStandard ? 0 : value);
      const directions = isStandard || index < 2 ? undefined : HAT_AXES[index - (axes.length - 2)];
      return this.axes[index].read(value, now, directions);
    });
    return [...pushedButtons, ...pushedAxes];
  }
}
