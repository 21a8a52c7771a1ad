import { twoDigits } from '../../api/java/util/civil-time.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { newObject } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { COSTS } from '../../kernel/costs.ts';
import { checkArgument } from '../cldc/checks.ts';
import { type Geodesic, geodesic, type Position } from './geodesic.ts';

const DD_MM_SS = 1;
const DD_MM = 2;
const COORDINATE = /^(-?)(\d|[1-9]\d|1\d\d):([0-5]\d(?:\.\d{1,5}$)?)(?::([0-5]\d(?:\.\d{1,3})?))?$/;

export interface Coordinates extends JavaObject {
  latitude: number;
  longitude: number;
  altitude: number;
}

export interface QualifiedCoordinates extends Coordinates {
  horizontalAccuracy: number;
  verticalAccuracy: number;
}

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Coordinates: Coordinates;
    QualifiedCoordinates: QualifiedCoordinates;
  }
}

export function newCoordinates(values: Omit<QualifiedCoordinates, keyof JavaObject>): QualifiedCoordinates {
  return newObject<QualifiedCoordinates>('javax/microedition/location/QualifiedCoordinates', values);
}

export function checkedLatitude(degrees: number): number {
  checkArgument(degrees >= -90 && degrees <= 90, `${degrees} is not a latitude`);
  return degrees;
}

export function checkedLongitude(degrees: number): number {
  checkArgument(degrees >= -180 && degrees < 180, `${degrees} is not from -180 up to 180`);
  return degrees;
}

function checkedAccuracy(metres: number): number {
  checkArgument(!(metres < 0), `${metres} is not an accuracy`);
  return metres;
}

export function pathBetween(from: Position, to: Position): Geodesic {
  currentMachine().clock.spend(COSTS.geodesic);
  return geodesic(from, to);
}

function azimuthTo(from: Coordinates, to: Coordinates): number {
  if (Math.abs(from.latitude) === 90) return from.latitude === 90 && to.latitude !== 90 ? 180 : 0;
  return Math.fround(pathBetween(from, to).azimuth) % 360;
}

function parseCoordinate(text: string): number {
  const parts = COORDINATE.exec(text);
  checkArgument(parts !== null, `${text} is not a coordinate`);
  const [, sign, degrees, minutes, seconds = '0'] = parts;
  const size = (Number(degrees) * 3600 + Number(minutes) * 60 + Number(seconds)) / 3600;
  return checkedLongitude(sign ? -size : size);
}

function formatCoordinate(coordinate: number, format: number): string {
  checkedLongitude(coordinate);
  checkArgument(format === DD_MM_SS || format === DD_MM, `${format} is not a format`);
  const [decimals, perWhole, perDegree] = format === DD_MM ? [5, 100_000, 6_000_000] : [3, 1000, 3_600_000];
  // Rounding must not reach 180 degrees east, which the syntax does not allow.
  const units = Math.min(Math.round(Math.abs(coordinate) * perDegree), 180 * perDegree - (coordinate > 0 ? 1 : 0));
  const wholes = Math.floor((units % perDegree) / perWhole);
  const parts = format === DD_MM ? [wholes] : [Math.floor(wholes / 60), wholes % 60];
  const fraction = `.${String(units % perWhole).padStart(decimals, '0')}`.replace(/\.?0*$/, '');
  const sign = coordinate < 0 && units > 0 ? '-' : '';
  return `${sign}${Math.floor(units / perDegree)}:${parts.map(twoDigits).join(':')}${fraction}`;
}

function construct(self: Coordinates, latitude: number, longitude: number, altitude: number): void {
  Object.assign(self, { latitude: checkedLatitude(latitude), longitude: checkedLongitude(longitude), altitude });
}

export const coordinatesClasses = [
  javaClass<Coordinates>('javax/microedition/location/Coordinates')
    .constants({ 'int DD_MM_SS': DD_MM_SS, 'int DD_MM': DD_MM })
    .state({ latitude: 0, longitude: 0, altitude: 0 })
    .methods({
      'new(double latitude, double longitude, float altitude)': construct,
      'double getLatitude()': (self) => self.latitude,
      'double getLongitude()': (self) => self.longitude,
      'float getAltitude()': (self) => self.altitude,
      'void setLatitude(double latitude)': (self, degrees) => {
        self.latitude = checkedLatitude(degrees);
      },
      'void setLongitude(double longitude)': (self, degrees) => {
        self.longitude = checkedLongitude(degrees);
      },
      'void setAltitude(float altitude)': (self, metres) => {
        self.altitude = metres;
      },
      'static String convert(double coordinate, int outputType)': formatCoordinate,
      'static double convert(String coordinate)': parseCoordinate,
      'float azimuthTo(Coordinates to)': azimuthTo,
      'float distance(Coordinates to)': (self, to) => pathBetween(self, to).metres,
    }),
  javaClass<QualifiedCoordinates>('javax/microedition/location/QualifiedCoordinates', { extends: 'Coordinates' })
    .state({ horizontalAccuracy: 0, verticalAccuracy: 0 })
    .methods({
      'new(double latitude, double longitude, float altitude, float horizontalAccuracy, float verticalAccuracy)': (
        self,
        latitude,
        longitude,
        altitude,
        horizontal,
        vertical,
      ) => {
        construct(self, latitude, longitude, altitude);
        self.horizontalAccuracy = checkedAccuracy(horizontal);
        self.verticalAccuracy = checkedAccuracy(vertical);
      },
      'float getHorizontalAccuracy()': (self) => self.horizontalAccuracy,
      'float getVerticalAccuracy()': (self) => self.verticalAccuracy,
      'void setHorizontalAccuracy(float horizontalAccuracy)': (self, metres) => {
        self.horizontalAccuracy = checkedAccuracy(metres);
      },
      'void setVerticalAccuracy(float verticalAccuracy)': (self, metres) => {
        self.verticalAccuracy = checkedAccuracy(metres);
      },
    }),
];
