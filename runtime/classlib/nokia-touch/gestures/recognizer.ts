/** Recognizes gestures from touches. Nokia does not publish its thresholds, so we chose these. */
import type { PointerPhase } from '../../../api/javax/microedition/lcdui/display/state.ts';

export const GESTURE = {
  TAP: 1,
  LONG_PRESS: 2,
  DRAG: 4,
  DROP: 8,
  FLICK: 16,
  LONG_PRESS_REPEATED: 32,
  PINCH: 64,
  DOUBLE_TAP: 128,
  RECOGNITION_START: 0x4000,
  RECOGNITION_END: 0x8000,
  ALL: 0xc0ff,
} as const;
export const LONG_PRESS_MS = 600;

/** How far a finger may move, in pixels, and still count as stationary. */
const SLOP = 8;
const DOUBLE_TAP_MS = 300;
/** In pixels per second. */
const FLICK_SPEED = 250;
/** A finger that rests this long before it lifts has stopped. */
const REST_MS = 100;

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

export interface Gesture {
  readonly type: number;
  readonly start: Point;
  /** For a drag or drop, the pixels moved since the last one. For a flick, pixels per second. */
  readonly dx: number;
  readonly dy: number;
  readonly pinch?: Readonly<{ starting: Span; previous: Span; current: Span }>;
}

/** The distance between two fingers, and the point halfway between them. */
export interface Span {
  readonly distance: number;
  readonly x: number;
  readonly y: number;
}

export interface Stroke {
  readonly start: Point;
  state: 'pressed' | 'held' | 'dragging';
  /** Where the last drag began and ended. */
  previous: Point;
  last: Point;
  /** Once a second finger has come down, the stroke makes only pinches. */
  pinch?: Gesture['pinch'];
}

export const gestureOf = (type: number, start: Point, dx = 0, dy = 0): Gesture => ({ type, start, dx, dy });

const isNear = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) <= SLOP && Math.abs(a.y - b.y) <= SLOP;

export function isDoubleTap(tap: Point | null, next: Point): boolean {
  return tap !== null && next.at - tap.at <= DOUBLE_TAP_MS && isNear(tap, next);
}

/** Moves a stroke on by one touch, and returns the gestures that it makes. */
export function follow(stroke: Stroke, phase: PointerPhase, point: Point): Gesture[] {
  const { start, previous, last } = stroke;
  if (phase === 'pressed') return [gestureOf(GESTURE.RECOGNITION_START, start)];
  if (phase === 'dragged') {
    if (stroke.pinch) return [];
    if (stroke.state !== 'dragging' && isNear(start, point)) return [];
    Object.assign(stroke, { state: 'dragging', previous: last, last: point });
    return [gestureOf(GESTURE.DRAG, start, point.x - last.x, point.y - last.y)];
  }
  const end = gestureOf(GESTURE.RECOGNITION_END, start);
  if (stroke.pinch || phase === 'cancelled') return [end];
  if (stroke.state !== 'dragging') return stroke.state === 'held' ? [end] : [gestureOf(GESTURE.TAP, start), end];
  const seconds = Math.max(1, last.at - previous.at) / 1000;
  const flick = gestureOf(GESTURE.FLICK, start, (last.x - previous.x) / seconds, (last.y - previous.y) / seconds);
  const isFlick = point.at - last.at < REST_MS && speedOf(flick) >= FLICK_SPEED;
  return [isFlick ? flick : gestureOf(GESTURE.DROP, start, point.x - last.x, point.y - last.y), end];
}

export function spanOf(a: Omit<Point, 'at'>, b: Omit<Point, 'at'>): Span {
  return { distance: Math.round(speedOf({ dx: a.x - b.x, dy: a.y - b.y })), x: (a.x + b.x) >> 1, y: (a.y + b.y) >> 1 };
}

/** Moves a stroke on by a touch of either of two fingers. */
export function followPinch(stroke: Stroke, current: Span): Gesture[] {
  const before = stroke.pinch;
  stroke.pinch = { starting: before?.starting ?? current, previous: before?.current ?? current, current };
  return before ? [{ ...gestureOf(GESTURE.PINCH, stroke.start), pinch: stroke.pinch }] : [];
}

export function speedOf({ dx, dy }: Pick<Gesture, 'dx' | 'dy'>): number {
  return Math.sqrt(dx * dx + dy * dy);
}
