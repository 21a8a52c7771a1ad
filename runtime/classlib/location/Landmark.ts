import * as v from 'valibot';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { newObject, newReferenceArray, newString, reserve } from '../../jvm/binding/helpers.ts';
import type { JavaObject, JavaString, ReferenceArray } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { newCoordinates, type QualifiedCoordinates } from './Coordinates.ts';

/** Their constants count from 1. */
const ADDRESS_FIELDS = [
  'EXTENSION',
  'STREET',
  'POSTAL_CODE',
  'CITY',
  'COUNTY',
  'STATE',
  'COUNTRY',
  'COUNTRY_CODE',
  'DISTRICT',
  'BUILDING_NAME',
  'BUILDING_FLOOR',
  'BUILDING_ROOM',
  'BUILDING_ZONE',
  'CROSSING1',
  'CROSSING2',
  'URL',
  'PHONE_NUMBER',
];

interface AddressInfo extends JavaObject {
  texts: ReferenceArray;
}

export interface Landmark extends JavaObject {
  name: string;
  description: string | null;
  coordinates: QualifiedCoordinates | null;
  addressInfo: AddressInfo | null;
  /** The key of its entry in the store that it belongs to. */
  storedAt: string | null;
}

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    AddressInfo: AddressInfo;
    Landmark: Landmark;
  }
}

/** JSON writes NaN, which means that a value is not known, as `null`. */
const measure = v.nullable(
  v.custom<number>((value) => typeof value === 'number'),
  Number.NaN,
);

export const landmarkSchema = v.object({
  name: v.string(),
  description: v.nullable(v.string()),
  coordinates: v.nullable(
    v.object({
      latitude: v.number(),
      longitude: v.number(),
      altitude: measure,
      horizontalAccuracy: measure,
      verticalAccuracy: measure,
    }),
  ),
  address: v.nullable(v.pipe(v.array(v.nullable(v.string())), v.length(ADDRESS_FIELDS.length))),
  categories: v.array(v.string()),
});

export type StoredLandmark = v.InferOutput<typeof landmarkSchema>;

export function storedFormOf({
  name,
  description,
  coordinates,
  addressInfo,
}: Landmark): Omit<StoredLandmark, 'categories'> {
  return {
    name,
    description,
    coordinates: coordinates && {
      latitude: coordinates.latitude,
      longitude: coordinates.longitude,
      altitude: coordinates.altitude,
      horizontalAccuracy: coordinates.horizontalAccuracy,
      verticalAccuracy: coordinates.verticalAccuracy,
    },
    address: addressInfo && ADDRESS_FIELDS.map((_, index) => textAt(addressInfo, index)),
  };
}

export function newLandmark({ name, description, coordinates, address }: StoredLandmark, storedAt: string): Landmark {
  reserve(2 * (name.length + (description?.length ?? 0)));
  return newObject<Landmark>('javax/microedition/location/Landmark', {
    name,
    description,
    coordinates: coordinates && newCoordinates(coordinates),
    addressInfo:
      address && newObject<AddressInfo>('javax/microedition/location/AddressInfo', { texts: newTexts(address) }),
    storedAt,
  });
}

function newTexts(address: readonly (string | null)[]): ReferenceArray {
  const strings = address.map((text) => (text === null ? null : newString(text)));
  return Object.assign(newReferenceArray('String', ADDRESS_FIELDS.length), strings);
}

function textAt({ texts }: AddressInfo, index: number): string | null {
  return (texts[index] as JavaString | null)?.value ?? null;
}

function indexOf(field: number): number {
  checkArgument(field >= 1 && field <= ADDRESS_FIELDS.length, `${field} is not a field of an address`);
  return field - 1;
}

export const landmarkClasses = [
  javaClass<AddressInfo>('javax/microedition/location/AddressInfo')
    .constants(Object.fromEntries(ADDRESS_FIELDS.map((name, index) => [`int ${name}`, index + 1])))
    .state({ texts: null })
    .methods({
      'new()': (self) => {
        self.texts = newTexts([]);
      },
      'String? getField(int field)': (self, field) => textAt(self, indexOf(field)),
      'void setField(int field, String? value)': (self, field, text) => {
        self.texts[indexOf(field)] = text === null ? null : newString(text);
      },
    }),
  javaClass<Landmark>('javax/microedition/location/Landmark')
    .state({ name: '', description: null, coordinates: null, addressInfo: null, storedAt: null })
    .methods({
      'new(String name, String? description, QualifiedCoordinates? coordinates, AddressInfo? addressInfo)': (
        self,
        name,
        description,
        coordinates,
        addressInfo,
      ) => {
        Object.assign(self, { name, description, coordinates, addressInfo });
      },
      'String getName()': (self) => self.name,
      'String? getDescription()': (self) => self.description,
      'QualifiedCoordinates? getQualifiedCoordinates()': (self) => self.coordinates,
      'AddressInfo? getAddressInfo()': (self) => self.addressInfo,
      'void setName(String name)': (self, name) => Object.assign(self, { name }),
      'void setDescription(String? description)': (self, description) => Object.assign(self, { description }),
      'void setQualifiedCoordinates(QualifiedCoordinates? coordinates)': (self, coordinates) =>
        Object.assign(self, { coordinates }),
      'void setAddressInfo(AddressInfo? addressInfo)': (self, addressInfo) => Object.assign(self, { addressInfo }),
    }),
];
