import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception, isString, newObject, newReferenceArray, reserve } from '../../jvm/binding/helpers.ts';
import type { JavaObject, Reference } from '../../jvm/objects.ts';
import { checkArgument, checkRange } from '../cldc/checks.ts';
import type { VectorEnumeration } from '../cldc/util/Vector.ts';
import type { JavaVector } from '../cldc/util/vector-storage.ts';
import { intConstants } from './exceptions.ts';
import { hexOf, hexOfNumber, javaBytesOf } from './hex.ts';
import { isNumber, isSigned, type SdpElement, TYPE, widthOf } from './sdp.ts';
import { isUuid, newUuid } from './UUID.ts';

const NAME = 'javax/bluetooth/DataElement';
/** The numbers that a long cannot hold, which Java sees as arrays of bytes. */
const WIDE = [TYPE.U_INT_8, TYPE.U_INT_16, TYPE.INT_16];

type DataElement = JavaObject & SdpElement;

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    DataElement: DataElement;
  }
}

/** The element itself if it is a Java object already, and otherwise a copy. */
export function asDataElement(element: SdpElement): DataElement {
  if ('javaClass' in element) return element as DataElement;
  const { dataType, datum } = element;
  return newObject<DataElement>(NAME, { dataType, datum: Array.isArray(datum) ? datum.map(asDataElement) : datum });
}

const isLong = (dataType: number): boolean => isNumber(dataType) && !WIDE.includes(dataType);

function checkType(isRight: boolean): void {
  if (!isRight) throw exception('ClassCastException', 'The element has another type');
}

function listOf({ datum }: DataElement): SdpElement[] {
  checkType(Array.isArray(datum));
  return datum as SdpElement[];
}

function insert(self: DataElement, element: DataElement, index: number): void {
  checkRange(listOf(self).length, index, 0);
  reserve(4);
  listOf(self).splice(index, 0, element);
}

function datumOf(dataType: number, value: Reference | null): bigint | string | null {
  if (dataType === TYPE.STRING || dataType === TYPE.URL) return isString(value) ? value.value : null;
  if (dataType === TYPE.UUID) return isUuid(value) ? value.uuid : null;
  const fits = WIDE.includes(dataType) && value instanceof Int8Array && value.length === widthOf(dataType);
  return fits ? BigInt(`0x${hexOf(value)}`) : null;
}

function javaValueOf({ dataType, datum }: DataElement): Reference | string {
  if (typeof datum === 'string') return datum;
  if (Array.isArray(datum)) {
    const elementData = Object.assign(newReferenceArray('Object', datum.length), datum);
    const vector = newObject<JavaVector>('Vector', { elementData, elementCount: datum.length });
    return newObject<VectorEnumeration>('VectorEnumeration', { vector });
  }
  if (dataType === TYPE.UUID) return newUuid(datum as bigint);
  checkType(WIDE.includes(dataType));
  return javaBytesOf(hexOfNumber(datum as bigint, widthOf(dataType)));
}

export const dataElementClass = javaClass<DataElement>(NAME, { grows: ['addElement', 'insertElementAt'] })
  .constants(intConstants(TYPE))
  .state({ dataType: TYPE.NULL, datum: null })
  .methods({
    'new(int valueType)': (self, dataType) => {
      checkArgument([TYPE.NULL, TYPE.DATSEQ, TYPE.DATALT].includes(dataType), `The type ${dataType} needs a value`);
      Object.assign(self, { dataType, datum: dataType === TYPE.NULL ? null : [] });
    },
    'new(boolean bool)': (self, value) => Object.assign(self, { dataType: TYPE.BOOL, datum: BigInt(value) }),
    'new(int valueType, long value)': (self, dataType, datum) => {
      const wrap = isSigned(dataType) ? BigInt.asIntN : BigInt.asUintN;
      const fits = isLong(dataType) && wrap(8 * widthOf(dataType), datum) === datum;
      checkArgument(fits, `${datum} is not a value of the type ${dataType}`);
      Object.assign(self, { dataType, datum });
    },
    'new(int valueType, Object? value)': (self, dataType, value) => {
      const datum = datumOf(dataType, value);
      checkArgument(datum !== null, `The value does not suit the type ${dataType}`);
      Object.assign(self, { dataType, datum });
    },
    'void addElement(DataElement elem)': (self, element) => insert(self, element, listOf(self).length),
    'void insertElementAt(DataElement elem, int index)': insert,
    'int getSize()': (self) => listOf(self).length,
    'boolean removeElement(DataElement elem)': (self, element) => {
      const index = listOf(self).indexOf(element);
      if (index >= 0) listOf(self).splice(index, 1);
      return index >= 0;
    },
    'int getDataType()': (self) => self.dataType,
    'long getLong()': ({ dataType, datum }) => {
      checkType(isLong(dataType));
      return datum as bigint;
    },
    'boolean getBoolean()': ({ dataType, datum }) => {
      checkType(dataType === TYPE.BOOL);
      return datum !== 0n;
    },
    'Object getValue()': (self) => javaValueOf(self) as Reference,
  });
