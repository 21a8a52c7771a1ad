import { javaClass, javaInterface } from '../../../jvm/binding/declaration.ts';
import { exception } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { cos } from '../../../kernel/trigonometry.ts';
import { GESTURE, type Gesture, type Span, speedOf } from './recognizer.ts';

export interface GestureObject extends JavaObject {
  gesture: Gesture;
}

function only(types: number, { gesture }: GestureObject): Gesture {
  if (!(gesture.type & types)) throw exception('IllegalStateException', 'The gesture has no such value');
  return gesture;
}

/** From -π to π. It is found by bisection, because the last bits of `Math.atan2` differ between hosts. */
function directionOf(flick: Gesture): number {
  const cosine = flick.dx / speedOf(flick);
  let angle = 0;
  for (let step = Math.PI / 2; step > 1e-7; step /= 2) if (cos(angle + step) >= cosine) angle += step;
  return flick.dy < 0 ? -angle : angle;
}

const pinch = (self: GestureObject) => only(GESTURE.PINCH, self).pinch as NonNullable<Gesture['pinch']>;
const changeOf = (part: keyof Span) => (self: GestureObject) => pinch(self).current[part] - pinch(self).previous[part];

const BODIES = {
  'int getType()': (self: GestureObject) => self.gesture.type,
  'int getStartX()': (self: GestureObject) => self.gesture.start.x,
  'int getStartY()': (self: GestureObject) => self.gesture.start.y,
  'int getDragDistanceX()': (self: GestureObject) => only(GESTURE.DRAG | GESTURE.DROP, self).dx,
  'int getDragDistanceY()': (self: GestureObject) => only(GESTURE.DRAG | GESTURE.DROP, self).dy,
  'float getFlickDirection()': (self: GestureObject) => directionOf(only(GESTURE.FLICK, self)),
  'int getFlickSpeed()': (self: GestureObject) => speedOf(only(GESTURE.FLICK, self)),
  'int getFlickSpeedX()': (self: GestureObject) => only(GESTURE.FLICK, self).dx,
  'int getFlickSpeedY()': (self: GestureObject) => only(GESTURE.FLICK, self).dy,
  'int getPinchDistanceStarting()': (self: GestureObject) => pinch(self).starting.distance,
  'int getPinchDistanceCurrent()': (self: GestureObject) => pinch(self).current.distance,
  'int getPinchDistanceChange()': changeOf('distance'),
  'int getPinchCenterX()': (self: GestureObject) => pinch(self).current.x,
  'int getPinchCenterY()': (self: GestureObject) => pinch(self).current.y,
  'int getPinchCenterChangeX()': changeOf('x'),
  'int getPinchCenterChangeY()': changeOf('y'),
};

export const gestureEventClasses = [
  javaInterface('com/nokia/mid/ui/gestures/GestureEvent').abstract(...Object.keys(BODIES)),
  javaClass<GestureObject>('jamjar/Gesture', { implements: ['GestureEvent'] })
    .state({ gesture: null })
    .methods(BODIES),
];
