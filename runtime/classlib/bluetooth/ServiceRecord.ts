import { after, continuation } from '../../api/core/flow.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception, isInstance, newArray, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { ioException } from '../midp/io/connection-streams.ts';
import { ATTRIBUTE, checkSecurity, SECURITY, urlOf } from './addresses.ts';
import { identity, limitOf } from './air.ts';
import { asDataElement } from './DataElement.ts';
import { intConstants } from './exceptions.ts';
import { type RemoteDevice, unreachable } from './RemoteDevice.ts';
import type { Attributes } from './sdp.ts';
import { fetchRecords, newSearch } from './searches.ts';

const NAME = 'jamjar/SdpRecord';
/** The major service classes, without the bit of the limited discoverable mode. */
const SERVICE_CLASS_BITS = 0xffc000;

export interface ServiceRecord extends JavaObject {
  attributes: Attributes;
  /** `null` for a record of this handset. */
  hostDevice: RemoteDevice | null;
  serviceClasses: number;
}

export function newServiceRecord(attributes: Attributes, hostDevice: RemoteDevice | null): ServiceRecord {
  return newObject<ServiceRecord>(NAME, { attributes, hostDevice });
}

export const isLocalRecord = (object: JavaObject): boolean =>
  isInstance(object, NAME) && !(object as ServiceRecord).hostDevice;

export function only(ids: readonly number[], attributes: Attributes): Attributes {
  return new Map([...attributes].filter(([id]) => ids.includes(id)));
}

function checkId(id: number): void {
  checkArgument(id >= 0 && id <= 0xffff, `${id} is not an attribute ID`);
}

export function checkedIds(ids: Int32Array): number[] {
  checkArgument(
    ids.length > 0 && ids.length <= limitOf('sd.attr.retrievable'),
    'There are no attribute IDs, or too many',
  );
  checkArgument(new Set(ids).size === ids.length, 'An attribute ID is given twice');
  for (const id of ids) checkId(id);
  return [...ids];
}

function checkLocal({ hostDevice }: ServiceRecord): void {
  if (hostDevice) throw exception('RuntimeException', 'The record belongs to another device');
}

const populate = continuation(
  'ServiceRecord.populate',
  ({ self, ids }: { self: ServiceRecord; ids: number[] }, records: Attributes[] | null) => {
    if (!records) throw unreachable();
    const handleOf = (attributes: Attributes) => attributes.get(ATTRIBUTE.handle)?.datum;
    const current = records.find((attributes) => handleOf(attributes) === handleOf(self.attributes));
    if (!current) throw ioException('The service has gone');
    const fetched = only(ids, current);
    self.attributes = new Map([...self.attributes, ...fetched]);
    return fetched.size > 0;
  },
);

export const serviceRecordClasses = [
  javaInterface('javax/bluetooth/ServiceRecord')
    .constants(intConstants(SECURITY))
    .abstract(
      'DataElement? getAttributeValue(int attrID)',
      'RemoteDevice? getHostDevice()',
      'int[]? getAttributeIDs()',
      'boolean populateRecord(int[]? attrIDs) throws IOException',
      'String? getConnectionURL(int requiredSecurity, boolean mustBeMaster)',
      'void setDeviceServiceClasses(int classes)',
      'boolean setAttributeValue(int attrID, DataElement? attrValue)',
    ),
  javaClass<ServiceRecord>(NAME, { implements: ['ServiceRecord'], grows: ['setAttributeValue'] })
    .state({ attributes: null, hostDevice: null, serviceClasses: 0 })
    .methods({
      'DataElement? getAttributeValue(int attrID)': ({ attributes }, id) => {
        checkId(id);
        const value = attributes.get(id);
        if (!value) return null;
        // Servers change their record through the element that they get.
        const element = asDataElement(value);
        attributes.set(id, element);
        return element;
      },
      'RemoteDevice? getHostDevice()': (self) => self.hostDevice,
      'int[] getAttributeIDs()': ({ attributes }) => {
        const ids = newArray('int', attributes.size);
        ids.set([...attributes.keys()]);
        return ids;
      },
      'boolean populateRecord(int[] attrIDs)': (self, wanted) => {
        const ids = checkedIds(wanted);
        if (!self.hostDevice) throw exception('RuntimeException', 'The record belongs to the local device');
        return after(fetchRecords.run(newSearch(self.hostDevice.address), undefined), populate, { self, ids });
      },
      'String? getConnectionURL(int requiredSecurity, boolean mustBeMaster)': (self, security, isMaster) => {
        checkSecurity(security);
        return urlOf((self.hostDevice ?? identity()).address, self.attributes, security, isMaster);
      },
      'void setDeviceServiceClasses(int classes)': (self, classes) => {
        checkLocal(self);
        checkArgument((classes & ~SERVICE_CLASS_BITS) === 0, `${classes} is not a set of service classes`);
        self.serviceClasses = classes;
      },
      'boolean setAttributeValue(int attrID, DataElement? attrValue)': (self, id, value) => {
        checkLocal(self);
        checkId(id);
        checkArgument(id !== ATTRIBUTE.handle, "A record's handle cannot be changed");
        if (!value) return self.attributes.delete(id);
        self.attributes.set(id, value);
        return true;
      },
    }),
];
