import { slot } from '../../api/core/context.ts';
import { javaClass, javaException } from '../../jvm/binding/declaration.ts';
import { exception, newObject } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import type { Place } from '../../kernel/api-input.ts';
import { newCoordinates, type QualifiedCoordinates } from './Coordinates.ts';

const SATELLITE = 0x1;
const TERMINAL_BASED = 0x1_0000;
const UNASSISTED = 0x8_0000;
/** In metres, for a place that has no accuracy of its own. It is typical of a phone's GPS. */
const DEFAULT_ACCURACY = 10;

interface Location extends JavaObject {
  /** `null` if the location is not valid. */
  coordinates: QualifiedCoordinates | null;
  timestamp: number;
  speed: number;
  course: number;
}

export const whereabouts = slot('location.whereabouts', () => ({
  /** What the last `location` input said. */
  place: null as Place | null,
  /** The last place that was known, and the date on which that ended. */
  lost: null as { place: Place; lostAt: number } | null,
}));

export function locationException(message: string): JavaObject {
  return exception('javax/microedition/location/LocationException', message);
}

/** Where the handset is. The host learns that the suite has asked, and can ask the user. */
export function askForPlace(): Place | null {
  currentMachine().system.sensors.state.asksForLocation = true;
  return whereabouts().place;
}

/** Without a place, the location is not valid. */
export function newLocation(place: Place | null, timestamp = currentMachine().clock.date): JavaObject {
  const fields = place && {
    coordinates: newCoordinates({
      latitude: place.latitude,
      longitude: place.longitude === 180 ? -180 : place.longitude,
      altitude: place.altitude ?? Number.NaN,
      horizontalAccuracy: place.accuracy ?? DEFAULT_ACCURACY,
      verticalAccuracy: Number.NaN,
    }),
    speed: place.speed ?? 0,
    course: Math.fround(place.course ?? Number.NaN) % 360,
  };
  return newObject<Location>('javax/microedition/location/Location', { timestamp, ...fields });
}

export const locationClasses = [
  javaException('javax/microedition/location/LocationException', 'Exception'),
  javaClass<Location>('javax/microedition/location/Location')
    .constants({
      'int MTE_SATELLITE': SATELLITE,
      'int MTE_TIMEDIFFERENCE': 0x2,
      'int MTE_TIMEOFARRIVAL': 0x4,
      'int MTE_CELLID': 0x8,
      'int MTE_SHORTRANGE': 0x10,
      'int MTE_ANGLEOFARRIVAL': 0x20,
      'int MTY_TERMINALBASED': TERMINAL_BASED,
      'int MTY_NETWORKBASED': 0x2_0000,
      'int MTA_ASSISTED': 0x4_0000,
      'int MTA_UNASSISTED': UNASSISTED,
    })
    .state({ coordinates: null, timestamp: 0, speed: Number.NaN, course: Number.NaN })
    .methods({
      'protected new()': () => {},
      'boolean isValid()': (self) => self.coordinates !== null,
      'long getTimestamp()': (self) => BigInt(self.timestamp),
      'QualifiedCoordinates? getQualifiedCoordinates()': (self) => self.coordinates,
      'float getSpeed()': (self) => self.speed,
      'float getCourse()': (self) => self.course,
      'int getLocationMethod()': (self) => (self.coordinates ? SATELLITE | TERMINAL_BASED | UNASSISTED : 0),
      'AddressInfo? getAddressInfo()': () => null,
      'String? getExtraInfo(String? mimetype)': () => null,
    }),
];
