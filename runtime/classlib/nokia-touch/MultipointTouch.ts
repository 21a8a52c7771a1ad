import { device, slot } from '../../api/core/context.ts';
import { post } from '../../api/core/events.ts';
import { continuation } from '../../api/core/flow.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { invoke, newArray, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { MAX_FINGERS } from '../../kernel/api-input.ts';
import { checkArgument } from '../cldc/checks.ts';
import { type Finger, fingers, onTouch, watchTouches } from './touches.ts';

const CLASS = 'com/nokia/mid/ui/multipointtouch/MultipointTouch';
const CHANGED = 'void pointersChanged(int[] pointerIds)';
const STATES = { pressed: 1, released: 2, cancelled: 2, dragged: 3 };

interface Change {
  readonly listener: JavaObject;
  readonly id: number;
  readonly finger: Finger;
}

const touch = slot('nokia.multipointTouch', () => ({
  instance: null as JavaObject | null,
  listeners: new Set<JavaObject>(),
  /** The fingers as the listeners last heard of them, so that a press is seen even if its release is already waiting. */
  reported: [...fingers()],
}));

const tell = continuation('MultipointTouch.tell', ({ listener, id, finger }: Change) => {
  touch().reported[id] = finger;
  if (touch().listeners.has(listener))
    return invoke(`${CLASS}Listener`, listener, CHANGED, newArray('int', 1).fill(id));
});

onTouch((_, id) => {
  for (const listener of touch().listeners) post(tell, { listener, id, finger: fingers()[id] });
});

function pointer(id: number): Finger {
  checkArgument(id >= 0 && id < MAX_FINGERS, `There is no pointer ${id}`);
  return touch().reported[id];
}

export const multipointTouchClasses = [
  javaClass(CLASS)
    .constants({
      'int POINTER_PRESSED': STATES.pressed,
      'int POINTER_RELEASED': STATES.released,
      'int POINTER_DRAGGED': STATES.dragged,
    })
    .methods({
      'static MultipointTouch getInstance()': () => {
        touch().instance ??= newObject(CLASS);
        return touch().instance as JavaObject;
      },
      'void addMultipointTouchListener(MultipointTouchListener? listener)': (_, listener) => {
        if (listener) touch().listeners.add(listener);
        watchTouches();
      },
      'void removeMultipointTouchListener(MultipointTouchListener? listener)': (_, listener) => {
        if (listener) touch().listeners.delete(listener);
      },
      'static int getMaxPointers()': () => (device().keypad.touch ? MAX_FINGERS : 0),
      'static int getState(int pointerId)': (id) => STATES[pointer(id).phase],
      'static int getX(int pointerId)': (id) => pointer(id).x,
      'static int getY(int pointerId)': (id) => pointer(id).y,
    }),
  javaInterface(`${CLASS}Listener`).abstract(CHANGED),
];
