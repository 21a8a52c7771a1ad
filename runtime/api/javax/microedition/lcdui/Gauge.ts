import { platform } from '../../../core/context.ts';
import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';
import type { Key, Size } from '../../../platform/device.ts';
import { requestPaintIn } from './display/painting.ts';
import { clamp, type Rectangle } from './drawing/rectangle.ts';
import type { Graphics } from './Graphics.ts';
import { Item } from './Item.ts';
import { drawActivity, drawProgress, drawSlider, gaugeHeight, sliderTravel } from './items/gauge-drawing.ts';
import type { Reaction } from './items/reaction.ts';

interface GaugeRecord {
  readonly isInteractive: boolean;
  maxValue: number;
  value: number;
  /** How often it has been set to `INCREMENTAL_UPDATING`. */
  updates: number;
}

const ACTIVITY_STEP_MS = 100;

function checkMaxValue(maxValue: number, isInteractive: boolean): number {
  if (maxValue > 0 || (maxValue === Gauge.INDEFINITE && !isInteractive)) return maxValue;
  throw new IllegalArgumentException(`${maxValue} cannot be the maximum of this gauge`);
}

function valueWithin(value: number, maxValue: number): number {
  if (maxValue !== Gauge.INDEFINITE) return clamp(value, 0, maxValue);
  if (value >= Gauge.CONTINUOUS_IDLE && value <= Gauge.INCREMENTAL_UPDATING) return value;
  throw new IllegalArgumentException(`${value} is not a state of an indefinite gauge`);
}

/** A slider if it is interactive, and otherwise a progress bar. */
export class Gauge extends Item {
  /** A maximum for work of unknown length. The value is then one of the four states below. */
  static readonly INDEFINITE = -1;
  static readonly CONTINUOUS_IDLE = 0;
  static readonly INCREMENTAL_IDLE = 1;
  /** Moves by itself. */
  static readonly CONTINUOUS_RUNNING = 2;
  /** Moves a step each time that this value is set. */
  static readonly INCREMENTAL_UPDATING = 3;

  /** @internal */
  readonly $record: GaugeRecord;

  constructor(label: string | null, interactive: boolean, maxValue: number, initialValue: number) {
    super(label, true);
    checkMaxValue(maxValue, interactive);
    this.$record = { isInteractive: interactive, maxValue, value: valueWithin(initialValue, maxValue), updates: 0 };
  }

  isInteractive(): boolean {
    return this.$record.isInteractive;
  }

  getValue(): number {
    return this.$record.value;
  }

  /** A value outside a definite range is moved to its nearer end. */
  setValue(value: number): void {
    const record = this.$record;
    record.value = valueWithin(value, record.maxValue);
    if (value === Gauge.INCREMENTAL_UPDATING) record.updates++;
    this.$changed();
  }

  getMaxValue(): number {
    return this.$record.maxValue;
  }

  /** A change to or from `INDEFINITE` sets the value to 0. */
  setMaxValue(maxValue: number): void {
    const record = this.$record;
    const changesKind = (maxValue === Gauge.INDEFINITE) !== (record.maxValue === Gauge.INDEFINITE);
    record.maxValue = checkMaxValue(maxValue, record.isInteractive);
    record.value = changesKind ? 0 : valueWithin(record.value, maxValue);
    this.$changed();
  }

  /** @internal */
  $heightAt(): number {
    return gaugeHeight();
  }

  /** @internal */
  $draw(g: Graphics, box: Rectangle): void {
    const { isInteractive, maxValue, value, updates } = this.$record;
    const screen = this.$item.form ?? this.$item.alert;
    if (isInteractive) drawSlider(g, box, value, maxValue);
    else if (maxValue !== Gauge.INDEFINITE) drawProgress(g, box, value / maxValue);
    else if (value !== Gauge.CONTINUOUS_RUNNING)
      drawActivity(g, box, value === Gauge.INCREMENTAL_UPDATING ? updates : null);
    else {
      drawActivity(g, box, Math.floor(platform().suite.now() / ACTIVITY_STEP_MS));
      if (screen) requestPaintIn(screen, ACTIVITY_STEP_MS);
    }
  }

  /** @internal */
  override $isInteractive(): boolean {
    return this.$record.isInteractive;
  }

  /** @internal */
  override $press(key: Key): Reaction {
    if (key !== 'left' && key !== 'right') return 'ignored';
    return this.$slideTo(this.$record.value + (key === 'left' ? -1 : 1));
  }

  /** @internal */
  override $tap(x: number, _y: number, { width }: Size): Reaction {
    const { maxValue } = this.$record;
    return this.$slideTo(Math.round(((x - (gaugeHeight() >> 1)) * maxValue) / sliderTravel(width, maxValue)));
  }

  /** @internal */
  $slideTo(target: number): Reaction {
    const record = this.$record;
    if (!record.isInteractive) return 'ignored';
    const before = record.value;
    record.value = clamp(target, 0, record.maxValue);
    return record.value === before ? 'used' : 'edited';
  }
}
