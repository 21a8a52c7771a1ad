import { javaClass } from '../../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkArgument } from '../../cldc/checks.ts';
import { GESTURE, LONG_PRESS_MS } from './recognizer.ts';

export interface Zone extends JavaObject {
  gestures: number;
  interval: number;
  x: number;
  y: number;
  /** 0 until a rectangle is set, and the zone is then the whole canvas. */
  width: number;
  height: number;
}

function setInterval(self: Zone, interval: number): void {
  checkArgument(interval >= 0, 'The interval is negative');
  self.interval = interval;
}

function construct(self: Zone, gestures: number, interval = LONG_PRESS_MS): void {
  checkArgument((gestures & GESTURE.ALL) !== 0, `${gestures} names no gesture`);
  self.gestures = gestures & GESTURE.ALL;
  setInterval(self, interval);
}

export const gestureZoneClass = javaClass<Zone>('com/nokia/mid/ui/gestures/GestureInteractiveZone')
  .constants(Object.fromEntries(Object.entries(GESTURE).map(([name, value]) => [`int GESTURE_${name}`, value])))
  .state({ gestures: 0, interval: 0, x: 0, y: 0, width: 0, height: 0 })
  .methods({
    'new(int gestures)': (self, gestures) => construct(self, gestures),
    'new(int gestures, int timeInterval)': construct,
    'static boolean isSupported(int gestureEventIdentity)': (gesture) => (gesture & GESTURE.ALL) !== 0,
    'int getGestures()': (self) => self.gestures,
    'void setGestures(int gestures)': (self, gestures) => Object.assign(self, { gestures: gestures & GESTURE.ALL }),
    'int getLongPressTimeInterval()': (self) => self.interval,
    'void setLongPressTimeInterval(int timeInterval)': setInterval,
    'int getX()': (self) => self.x,
    'int getY()': (self) => self.y,
    'int getWidth()': (self) => self.width,
    'int getHeight()': (self) => self.height,
    'void setRectangle(int x, int y, int width, int height)': (self, x, y, width, height) => {
      checkArgument(width > 0 && height > 0, 'The rectangle is empty');
      Object.assign(self, { x, y, width, height });
    },
  });
