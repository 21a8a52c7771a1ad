/** The handset's GPS. It is temporarily unavailable until a `location` input says where the handset is. */
import { slot } from '../../api/core/context.ts';
import { cancel, post, type QueuedEvent } from '../../api/core/events.ts';
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { SECOND } from '../../api/java/util/civil-time.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception, invoke, newObject } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import type { ApiInput } from '../../kernel/api-input.ts';
import { LOCATED_ENTRY } from '../../kernel/storage.ts';
import { checkArgument } from '../cldc/checks.ts';
import { waitToPoll } from '../midp/io/connection-streams.ts';
import { askForPlace, locationException, newLocation, whereabouts } from './Location.ts';
import { addProximityListener, notifyProximityListeners, removeProximityListener } from './proximity.ts';

const LISTENER = 'javax/microedition/location/LocationListener';
const STATE = { available: 1, unavailable: 2, outOfService: 3 };
const DEFAULT = -1;
const DEFAULT_INTERVAL_SECONDS = 1;
const DEFAULT_TIMEOUT_SECONDS = 60;

interface Provider extends JavaObject {
  /** How often `reset` has been called. A request that sees this change has been aborted. */
  resets: number;
}

interface Subscription {
  readonly provider: Provider;
  readonly listener: JavaObject;
  /** 0 if the listener wants only changes of state. */
  readonly intervalMs: number;
  nextUpdate: QueuedEvent | null;
}

const subscriptions = slot('location.subscriptions', () => new Map<Provider, Subscription>());

export function receive(input: ApiInput): void {
  if (input.kind !== 'location') return;
  const { system, clock } = currentMachine();
  const { place } = input;
  const known = whereabouts();
  const hasStateChanged = (known.place === null) !== (place === null);
  if (known.place && !place) known.lost = { place: known.place, lostAt: clock.date };
  known.place = place;
  system.sensors.state.holdsLocation ||= place !== null;
  if (place && !system.apiData.has(LOCATED_ENTRY)) system.apiData.write(LOCATED_ENTRY, true);
  notifyProximityListeners(place, hasStateChanged);
  if (!hasStateChanged) return;
  for (const subscription of subscriptions().values()) {
    post(tellState, { subscription, newState: place ? STATE.available : STATE.unavailable });
    if (place) scheduleUpdate(subscription, 0);
  }
}

function scheduleUpdate(subscription: Subscription, delayMs: number): void {
  cancel(subscription.nextUpdate);
  if (subscription.intervalMs > 0) subscription.nextUpdate = post(update, subscription, delayMs);
}

const update = continuation('LocationProvider.update', (subscription: Subscription): Flow<void> => {
  const { listener, provider, intervalMs } = subscription;
  scheduleUpdate(subscription, intervalMs);
  const location = newLocation(whereabouts().place);
  return invoke(LISTENER, listener, 'void locationUpdated(LocationProvider, Location)', provider, location);
});

const tellState = continuation(
  'LocationProvider.tellState',
  ({ subscription, newState }: { subscription: Subscription; newState: number }): Flow<void> => {
    const { listener, provider } = subscription;
    if (subscriptions().get(provider) !== subscription) return;
    return invoke(LISTENER, listener, 'void providerStateChanged(LocationProvider, int)', provider, newState);
  },
);

function setListener(provider: Provider, listener: JavaObject | null, interval: number, ...limits: number[]): void {
  const isLimit = (seconds: number): boolean => seconds === DEFAULT || (seconds > 0 && seconds <= interval);
  const isValid = interval > 0 ? limits.every(isLimit) : interval >= DEFAULT;
  checkArgument(!listener || isValid, 'The interval, the timeout or the age is out of range');
  cancel(subscriptions().get(provider)?.nextUpdate ?? null);
  subscriptions().delete(provider);
  if (!listener) return;
  const intervalMs = (interval === DEFAULT ? DEFAULT_INTERVAL_SECONDS : interval) * SECOND;
  const subscription = { provider, listener, intervalMs, nextUpdate: null };
  subscriptions().set(provider, subscription);
  scheduleUpdate(subscription, askForPlace() ? 0 : intervalMs);
}

interface Request {
  readonly provider: Provider;
  readonly resets: number;
  readonly deadline: number;
}

const poll = continuation('LocationProvider.poll', (request: Request): Flow<JavaObject> => {
  if (request.provider.resets !== request.resets) throw exception('InterruptedException', 'The provider was reset');
  const place = askForPlace();
  if (place) return newLocation(place);
  if (currentMachine().clock.now >= request.deadline) throw locationException('The handset has no location');
  return after(waitToPoll(), poll, request);
});

export const providerClasses = [
  javaClass('javax/microedition/location/LocationProvider', { modifier: 'abstract' })
    .constants({
      'int AVAILABLE': STATE.available,
      'int TEMPORARILY_UNAVAILABLE': STATE.unavailable,
      'int OUT_OF_SERVICE': STATE.outOfService,
    })
    .abstract(
      'int getState()',
      'Location getLocation(int timeout) throws LocationException, InterruptedException',
      'void setLocationListener(LocationListener? listener, int interval, int timeout, int maxAge)',
      'void reset()',
    )
    .methods({
      'protected new()': () => {},
      'static LocationProvider getInstance(Criteria? criteria) throws LocationException': () => {
        askForPlace();
        return newObject('jamjar/GpsProvider');
      },
      'static Location? getLastKnownLocation()': () => {
        const place = askForPlace();
        const { lost } = whereabouts();
        return place ? newLocation(place) : lost && newLocation(lost.place, lost.lostAt);
      },
      'static void addProximityListener(ProximityListener listener, Coordinates coordinates, float proximityRadius) throws LocationException':
        addProximityListener,
      'static void removeProximityListener(ProximityListener? listener)': removeProximityListener,
    }),
  javaClass<Provider>('jamjar/GpsProvider', { extends: 'LocationProvider' })
    .state({ resets: 0 })
    .methods({
      'int getState()': () => (askForPlace() ? STATE.available : STATE.unavailable),
      'Location getLocation(int timeout) throws LocationException, InterruptedException': (provider, timeout) => {
        checkArgument(timeout > 0 || timeout === DEFAULT, `${timeout} is not a timeout`);
        const deadline = currentMachine().clock.now + (timeout > 0 ? timeout : DEFAULT_TIMEOUT_SECONDS) * SECOND;
        return after(waitToPoll(), poll, { provider, resets: provider.resets, deadline });
      },
      'void setLocationListener(LocationListener? listener, int interval, int timeout, int maxAge)': setListener,
      'void reset()': (self) => self.resets++,
    }),
  javaInterface('javax/microedition/location/LocationListener').abstract(
    'void locationUpdated(LocationProvider provider, Location location)',
    'void providerStateChanged(LocationProvider provider, int newState)',
  ),
];
