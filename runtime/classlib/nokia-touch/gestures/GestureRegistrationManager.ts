import { platform, slot } from '../../../api/core/context.ts';
import { post } from '../../../api/core/events.ts';
import { continuation, type Flow } from '../../../api/core/flow.ts';
import { displayState } from '../../../api/javax/microedition/lcdui/display/state.ts';
import { contains } from '../../../api/javax/microedition/lcdui/drawing/rectangle.ts';
import { javaClass, javaInterface } from '../../../jvm/binding/declaration.ts';
import { invoke, isInstance, newObject } from '../../../jvm/binding/helpers.ts';
import type { BoundObject, JavaObject, Reference } from '../../../jvm/objects.ts';
import { checkArgument } from '../../cldc/checks.ts';
import { fingers, isDown, onTouch, watchTouches } from '../touches.ts';
import type { GestureObject } from './GestureEvent.ts';
import type { Zone } from './GestureInteractiveZone.ts';
import {
  follow,
  followPinch,
  GESTURE,
  type Gesture,
  gestureOf,
  isDoubleTap,
  LONG_PRESS_MS,
  type Point,
  type Stroke,
  spanOf,
} from './recognizer.ts';

const PACKAGE = 'com/nokia/mid/ui/gestures';
const MAX_ZONES = 99;
const SHORTEST_REPEAT_MS = 50;
const ACTION =
  'void gestureAction(Object container, GestureInteractiveZone gestureInteractiveZone, GestureEvent gestureEvent)';

interface Registration {
  readonly container: BoundObject;
  readonly zones: Set<Zone>;
  listener: JavaObject | null;
}

/** A registration is kept on its canvas, so that the two are collected together. */
type Registered = { $gestures?: Registration };
type Delivery = { registration: Registration; zone: Zone };

const finger = slot('nokia.gestures', () => ({ stroke: null as Stroke | null, lastTap: null as Point | null }));

function registrationOf(container: Reference | null): Registration {
  checkArgument(isInstance(container, 'Canvas') || isInstance(container, 'CustomItem'), 'That is not a container');
  const peer: Registered = (container as BoundObject).peer;
  watchTouches();
  peer.$gestures ??= { container: container as BoundObject, zones: new Set(), listener: null };
  return peer.$gestures;
}

const deliver = continuation(
  'Gestures.tell',
  ({ registration, zone, gesture }: Delivery & { gesture: Gesture }): Flow<void> => {
    const { container, listener, zones } = registration;
    if (!listener || !zones.has(zone) || !(zone.gestures & gesture.type)) return;
    return invoke(
      `${PACKAGE}/GestureListener`,
      listener,
      ACTION,
      container,
      zone,
      newObject<GestureObject>('jamjar/Gesture', { gesture }),
    );
  },
);

const hold = continuation('Gestures.hold', (state: Delivery & { stroke: Stroke; type: number }): void => {
  const { zone, stroke, type } = state;
  if (finger().stroke !== stroke || stroke.state === 'dragging' || stroke.pinch || !displayState().touch) return;
  stroke.state = 'held';
  post(deliver, { ...state, gesture: gestureOf(type, stroke.start) });
  post(hold, { ...state, type: GESTURE.LONG_PRESS_REPEATED }, Math.max(SHORTEST_REPEAT_MS, zone.interval));
});

onTouch(({ screen, phase, x, y }, id) => {
  const [first, second] = fingers();
  const isPinch = id <= 1 && isDown(first) && isDown(second);
  if (id > 0 && !isPinch) return;
  const state = finger();
  const point = { x, y, at: platform().suite.now() };
  if (id === 0 && phase === 'pressed') state.stroke = { start: point, state: 'pressed', previous: point, last: point };
  const { stroke } = state;
  const registration = (screen as Registered).$gestures;
  if (!isDown(first)) state.stroke = null;
  if (!stroke || !registration) return;

  const gestures = isPinch ? followPinch(stroke, spanOf(first, second)) : follow(stroke, phase, point);
  if (gestures[0]?.type === GESTURE.TAP) {
    const isDouble = isDoubleTap(state.lastTap, stroke.start);
    if (isDouble) gestures.splice(1, 0, gestureOf(GESTURE.DOUBLE_TAP, stroke.start));
    state.lastTap = isDouble ? null : point;
  }
  for (const zone of registration.zones) {
    if (zone.width > 0 && !contains(zone, stroke.start.x, stroke.start.y)) continue;
    for (const gesture of gestures) post(deliver, { registration, zone, gesture });
    if (phase === 'pressed' && zone.gestures & (GESTURE.LONG_PRESS | GESTURE.LONG_PRESS_REPEATED)) {
      post(hold, { registration, zone, stroke, type: GESTURE.LONG_PRESS }, LONG_PRESS_MS);
    }
  }
});

export const gestureManagerClass = javaClass(`${PACKAGE}/GestureRegistrationManager`)
  .constants({ 'int MAX_SUPPORTED_GESTURE_INTERACTIVE_ZONES': MAX_ZONES })
  .methods({
    'static void setListener(Object? container, GestureListener? listener)': (container, listener) => {
      registrationOf(container).listener = listener;
    },
    // Only a canvas supports gestures, so this returns false for a custom item.
    'static boolean register(Object? container, GestureInteractiveZone? gestureInteractiveZone)': (container, zone) => {
      const { zones } = registrationOf(container);
      checkArgument(zone !== null, 'The zone is null');
      if (isInstance(container, 'Canvas') && zones.size < MAX_ZONES) zones.add(zone as Zone);
      return zones.has(zone as Zone);
    },
    'static void unregister(Object? container, GestureInteractiveZone? gestureInteractiveZone)': (container, zone) => {
      checkArgument(zone !== null, 'The zone is null');
      registrationOf(container).zones.delete(zone as Zone);
    },
    'static void unregisterAll(Object? container)': (container) => registrationOf(container).zones.clear(),
  });

export const gestureListenerInterface = javaInterface(`${PACKAGE}/GestureListener`).abstract(ACTION);
