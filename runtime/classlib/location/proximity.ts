import { slot } from '../../api/core/context.ts';
import { post } from '../../api/core/events.ts';
import { continuation, type Flow } from '../../api/core/flow.ts';
import { javaInterface } from '../../jvm/binding/declaration.ts';
import { invoke } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import type { Place } from '../../kernel/api-input.ts';
import { checkArgument } from '../cldc/checks.ts';
import { type Coordinates, pathBetween } from './Coordinates.ts';
import { askForPlace, locationException, newLocation } from './Location.ts';

const LISTENER = 'javax/microedition/location/ProximityListener';
const MAX_TARGETS = 1000;

/** A place that a listener waits to come near. */
interface Target {
  readonly listener: JavaObject;
  readonly coordinates: Coordinates;
  readonly radius: number;
}

const targets = slot('location.targets', () => new Set<Target>());

const test = continuation('Proximity.test', ({ target, place }: { target: Target; place: Place }): Flow<void> => {
  const { listener, coordinates, radius } = target;
  if (!targets().has(target) || pathBetween(place, coordinates).metres > radius) return;
  targets().delete(target);
  return invoke(LISTENER, listener, 'void proximityEvent(Coordinates, Location)', coordinates, newLocation(place));
});

const tellState = continuation(
  'Proximity.tellState',
  ({ listener, isActive }: { listener: JavaObject; isActive: boolean }): Flow<void> => {
    if (![...targets()].some((target) => target.listener === listener)) return;
    return invoke(LISTENER, listener, 'void monitoringStateChanged(boolean)', isActive);
  },
);

export function addProximityListener(listener: JavaObject, coordinates: Coordinates, radius: number): void {
  checkArgument(radius > 0, `${radius} is not a radius`);
  if (targets().size >= MAX_TARGETS) throw locationException(`${MAX_TARGETS} places are being monitored already`);
  const target = { listener, coordinates, radius };
  const place = askForPlace();
  targets().add(target);
  if (place) post(test, { target, place });
  else post(tellState, { listener, isActive: false });
}

export function removeProximityListener(listener: JavaObject | null): void {
  for (const target of targets()) if (target.listener === listener) targets().delete(target);
}

export function notifyProximityListeners(place: Place | null, hasStateChanged: boolean): void {
  const listeners = new Set(Array.from(targets(), ({ listener }) => listener));
  if (hasStateChanged) for (const listener of listeners) post(tellState, { listener, isActive: place !== null });
  if (place) for (const target of targets()) post(test, { target, place });
}

export const proximityListenerInterface = javaInterface('javax/microedition/location/ProximityListener').abstract(
  'void proximityEvent(Coordinates coordinates, Location location)',
  'void monitoringStateChanged(boolean isMonitoringActive)',
);
