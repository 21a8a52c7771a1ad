import { platform } from '../../../core/context.ts';
import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';
import { DAY, MINUTE } from '../../../java/util/civil-time.ts';
import type { Key } from '../../../platform/device.ts';
import { fieldHeight } from './drawing/metrics.ts';
import { clamp, type Rectangle } from './drawing/rectangle.ts';
import type { Graphics } from './Graphics.ts';
import { Item } from './Item.ts';
import { digitsOf, drawDate, type Editing, type Segment, segmentsOf } from './items/date-drawing.ts';
import { type DatePart, partsOf, rangeOf, timeOf } from './items/date-parts.ts';
import type { Reaction } from './items/reaction.ts';

interface DateRecord {
  zoneOffset: number;
  mode: number;
  /** As the zone's clocks show it. */
  time: number | null;
  editing: Editing | null;
}

function checkMode(mode: number): number {
  if (mode < DateField.DATE || mode > DateField.DATE_TIME)
    throw new IllegalArgumentException(`${mode} is not an input mode`);
  return mode;
}

function shownParts(mode: number): DatePart[] {
  const date: DatePart[] = mode & DateField.DATE ? ['year', 'month', 'day'] : [];
  return mode & DateField.TIME ? [...date, 'hour', 'minute'] : date;
}

function isInFirstDay(time: number): boolean {
  return time >= 0 && time < DAY;
}

/** Drops whatever the mode does not show. */
function trimmed(time: number, mode: number): number {
  const midnight = Math.floor(time / DAY) * DAY;
  if (mode === DateField.DATE) return midnight;
  return Math.floor(time / MINUTE) * MINUTE - (mode === DateField.TIME ? midnight : 0);
}

/** Sets the part that is being edited, wrapping round or stopping at the ends of its range. */
function editPart(record: DateRecord, index: number, change: { by: number } | { to: number }): void {
  const parts = partsOf(record.time ?? 0);
  const part = shownParts(record.mode)[index];
  const [low, high] = rangeOf(part, parts);
  const count = high - low + 1;
  parts[part] = 'to' in change ? clamp(change.to, low, high) : low + ((parts[part] - low + change.by + count) % count);
  record.time = timeOf(parts);
}

/** Typed digits apply when the part is full or the user leaves it. An incomplete year is discarded. */
function edit(record: DateRecord, { index, digits }: Editing, key: Key): void {
  const shown = shownParts(record.mode);
  const isDigit = /^\d$/.test(key);
  const typed = isDigit ? digits + key : digits;
  const isFull = typed.length === digitsOf(shown[index]);
  const isLeft = !isDigit && key !== 'clear' && typed !== '' && shown[index] !== 'year';
  if (isFull || isLeft) editPart(record, index, { to: Number(typed) });
  if (key === 'up' || key === 'down') editPart(record, index, { by: key === 'up' ? 1 : -1 });
  const next = clamp(index + Number(isFull || key === 'right') - Number(key === 'left'), 0, shown.length - 1);
  record.editing = key === 'fire' ? null : { index: next, digits: isDigit && !isFull ? typed : '' };
}

/** A date, a time of day or both, for the user to edit. Values are milliseconds since 1970. */
export class DateField extends Item {
  static readonly DATE = 1;
  static readonly TIME = 2;
  static readonly DATE_TIME = 3;

  /** @internal */
  readonly $record: DateRecord;

  /** @param zoneOffset How many milliseconds the zone that it shows is ahead of UTC. Default: the handset's zone. */
  constructor(label: string | null, mode: number, zoneOffset = platform().suite.zoneOffset()) {
    super(label, true);
    this.$record = { zoneOffset, mode: checkMode(mode), time: null, editing: null };
  }

  /** `null` until it has been set. */
  getDate(): number | null {
    const { time, zoneOffset } = this.$record;
    return time === null ? null : time - zoneOffset;
  }

  /** Keeps what the mode shows. A `TIME` must lie in the first day of 1970, in its zone or in UTC, or it unsets the field. */
  setDate(date: number | null): void {
    const { mode, zoneOffset } = this.$record;
    const isUsable = date !== null && (mode !== DateField.TIME || [date, date + zoneOffset].some(isInFirstDay));
    this.$record.time = isUsable ? trimmed(date + zoneOffset, mode) : null;
    if (!isUsable) this.$record.editing = null;
    this.$changed();
  }

  getInputMode(): number {
    return this.$record.mode;
  }

  setInputMode(mode: number): void {
    const { time } = this.$record;
    Object.assign(this.$record, {
      mode: checkMode(mode),
      time: time === null ? null : trimmed(time, mode),
      editing: null,
    });
    this.$changed();
  }

  /** @internal */
  $segments(): Segment[] {
    const { mode, time, editing } = this.$record;
    return segmentsOf(shownParts(mode), time === null ? null : partsOf(time), editing);
  }

  /** @internal */
  $heightAt(): number {
    return fieldHeight();
  }

  /** @internal */
  $draw(g: Graphics, box: Rectangle, hasFocus: boolean): void {
    const { time, editing } = this.$record;
    drawDate(g, box, this.$segments(), {
      hasFocus,
      isSet: time !== null,
      active: hasFocus && editing ? editing.index : null,
    });
  }

  /** @internal */
  override $isInteractive(): boolean {
    return true;
  }

  /** @internal */
  override $enter(): void {
    this.$record.editing = null;
  }

  /** @internal The select key starts and ends editing, during which the direction keys stay in the field. */
  override $press(key: Key): Reaction {
    const record = this.$record;
    const before = record.time;
    if (record.editing) edit(record, record.editing, key);
    else if (key === 'fire') {
      record.time ??= trimmed(platform().suite.date() + record.zoneOffset, record.mode);
      record.editing = { index: 0, digits: '' };
    } else return 'ignored';
    return record.time === before ? 'used' : 'edited';
  }

  /** @internal A tap picks a part; one to the right of the text steps that part, as the arrows there show. */
  override $tap(x: number, y: number): Reaction {
    const index = this.$segments().findIndex((segment) => x < segment.x + segment.width);
    const isEditing = this.$record.editing !== null;
    if (isEditing && index < 0) return this.$press(y < fieldHeight() / 2 ? 'up' : 'down');
    const reaction = isEditing ? 'used' : this.$press('fire');
    this.$record.editing = { index: Math.max(0, index), digits: '' };
    return reaction;
  }
}
