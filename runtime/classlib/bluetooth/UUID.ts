import { hashOfLong } from '../../api/java/lang/bits.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception, isInstance, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject, Reference } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { uuidOf } from './sdp.ts';

const NAME = 'javax/bluetooth/UUID';

export interface Uuid extends JavaObject {
  uuid: bigint;
}

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    UUID: Uuid;
  }
}

export const newUuid = (uuid: bigint): Uuid => newObject<Uuid>(NAME, { uuid });
export const isUuid = (value: Reference | null): value is Uuid => isInstance(value, NAME);

export const uuidClass = javaClass<Uuid>(NAME)
  .state({ uuid: 0n })
  .methods({
    'new(long uuidValue)': (self, value) => {
      checkArgument(BigInt.asUintN(32, value) === value, `${value} does not fit in 32 bits`);
      self.uuid = uuidOf(value);
    },
    'new(String uuidValue, boolean shortUUID)': (self, text, isShort) => {
      checkArgument(text.length > 0 && text.length <= (isShort ? 8 : 32), `"${text}" has the wrong length for a UUID`);
      if (!/^[\da-f]+$/i.test(text)) throw exception('NumberFormatException', text);
      self.uuid = isShort ? uuidOf(BigInt(`0x${text}`)) : BigInt(`0x${text}`);
    },
    'String toString()': ({ uuid }) => uuid.toString(16).toUpperCase(),
    'boolean equals(Object? value)': (self, other) => isUuid(other) && other.uuid === self.uuid,
    'int hashCode()': ({ uuid }) => hashOfLong(BigInt.asIntN(64, uuid ^ (uuid >> 64n))),
  });
