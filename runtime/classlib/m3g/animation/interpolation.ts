/** The value of a keyframe sequence at a time, by the formulas on the specification's page for `KeyframeSequence`. */
import {
  conjugate,
  product,
  type Quaternion,
  quaternionExp,
  quaternionLog,
  slerp,
} from '../../../graphics/3d/quaternion.ts';
import { add, scaled, subtract, type Vector } from '../../../graphics/3d/vector.ts';
import { INTERPOLATION, type KeyframeSequence, REPEAT_MODE } from '../KeyframeSequence.ts';
import { checkState } from '../members.ts';

/** The valid keyframes, numbered from 0. A loop has more on both sides, and any other sequence repeats its ends. */
export class Timeline {
  private readonly count: number;
  private readonly loops: boolean;

  /** Throws if the sequence is not fit to be played. */
  constructor(private readonly sequence: KeyframeSequence) {
    const { firstValid, lastValid, times } = sequence;
    this.count = ((lastValid - firstValid + times.length) % times.length) + 1;
    this.loops = sequence.repeatMode === REPEAT_MODE.LOOP;
    if (!sequence.isChecked) this.check();
  }

  valueAt(sequenceTime: number): readonly number[] {
    const time = this.withinLoop(sequenceTime);
    const key = this.keyBefore(time);
    if (this.isOutside(key)) return this.valueOf(key);
    const s = (time - this.timeOf(key)) / (this.timeOf(key + 1) - this.timeOf(key));
    switch (this.sequence.interpolation) {
      case INTERPOLATION.LINEAR: {
        const next = this.valueOf(key + 1);
        return this.valueOf(key).map((value, i) => (1 - s) * value + s * next[i]);
      }
      case INTERPOLATION.SLERP:
        return slerp(s, this.quaternionOf(key), this.quaternionOf(key + 1));
      case INTERPOLATION.SPLINE:
        return this.spline(key, s);
      case INTERPOLATION.SQUAD:
        return this.squad(key, s);
      default:
        return this.valueOf(key);
    }
  }

  /** For how much sequence time the value is sure to stay as it is, going forwards or backwards. */
  steadyTime(sequenceTime: number, isForwards: boolean): number {
    if (this.count === 1) return Infinity;
    const time = this.withinLoop(sequenceTime);
    const key = this.keyBefore(time);
    if (!this.isOutside(key) && this.sequence.interpolation !== INTERPOLATION.STEP) return 0;
    if (this.isOutside(key) && key >= 0 === isForwards) return Infinity;
    return Math.abs(this.timeOf(isForwards ? key + 1 : key) - time);
  }

  private check(): void {
    const { sequence } = this;
    checkState(sequence.duration > 0, 'A keyframe sequence has no duration');
    checkState(this.timeOf(this.count - 1) <= sequence.duration, "A keyframe lies after its sequence's duration");
    for (let key = 1; key < this.count; key++) {
      checkState(this.timeOf(key - 1) <= this.timeOf(key), 'The times of a keyframe sequence are out of order');
    }
    sequence.isChecked = true;
  }

  private withinLoop(time: number): number {
    const { duration } = this.sequence;
    return this.loops ? ((time % duration) + duration) % duration : time;
  }

  private isOutside(key: number): boolean {
    return !this.loops && (key < 0 || key === this.count - 1);
  }

  /** The last keyframe that is not after the time, or -1. */
  private keyBefore(time: number): number {
    let low = -1;
    for (let high = this.count; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if (this.timeOf(middle) <= time) low = middle;
      else high = middle;
    }
    return low;
  }

  private indexOf(key: number): number {
    const { count, sequence } = this;
    const valid = this.loops ? (key + 2 * count) % count : Math.min(Math.max(key, 0), count - 1);
    return (sequence.firstValid + valid) % sequence.times.length;
  }

  private timeOf(key: number): number {
    const { times, duration } = this.sequence;
    return times[this.indexOf(key)] + (this.loops ? Math.floor(key / this.count) * duration : 0);
  }

  private valueOf(key: number): number[] {
    const { values, components } = this.sequence;
    const value: number[] = [];
    for (let i = 0, start = this.indexOf(key) * components; i < components; i++) value.push(values[start + i]);
    return value;
  }

  private quaternionOf(key: number): Quaternion {
    const [x, y, z, w] = this.valueOf(key);
    return [x, y, z, w];
  }

  /** Half of the specification's F: what scales the tangent at `key` for the segment that starts at `segment`. */
  private tangentScale(key: number, segment: number): number {
    if (!this.loops && (key === 0 || key === this.count - 1)) return 0;
    return (this.timeOf(segment + 1) - this.timeOf(segment)) / (this.timeOf(key + 1) - this.timeOf(key - 1));
  }

  private spline(key: number, s: number): number[] {
    const [before, start, end, after] = [-1, 0, 1, 2].map((step) => this.valueOf(key + step));
    const endShare = s * s * (3 - 2 * s);
    const leaving = s * (s - 1) * (s - 1) * this.tangentScale(key, key);
    const arriving = s * s * (s - 1) * this.tangentScale(key + 1, key);
    return start.map(
      (value, i) =>
        (1 - endShare) * value + endShare * end[i] + leaving * (end[i] - before[i]) + arriving * (after[i] - value),
    );
  }

  private squad(key: number, s: number): Quaternion {
    const [start, end] = [this.quaternionOf(key), this.quaternionOf(key + 1)];
    const [before, within, after] = [-1, 0, 1].map((step) => this.turnFrom(key + step));
    const leaving = scaled(add(before, within), this.tangentScale(key, key));
    const arriving = scaled(add(within, after), this.tangentScale(key + 1, key));
    const a = product(start, quaternionExp(scaled(subtract(leaving, within), 0.5)));
    const b = product(end, quaternionExp(scaled(subtract(within, arriving), 0.5)));
    return slerp(2 * s * (1 - s), slerp(s, start, end), slerp(s, a, b));
  }

  private turnFrom(key: number): Vector {
    return quaternionLog(product(conjugate(this.quaternionOf(key)), this.quaternionOf(key + 1)));
  }
}
