import { type Declaration, javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import type { JavaDate } from '../cldc/util/Date.ts';

/** JSR-120, or the draft of it that Nokia shipped in a package of its own. */
export interface Dialect {
  readonly packageName: string;
  /** How the names of its hidden classes begin. */
  readonly hidden: string;
  readonly scheme: string;
}

export interface Sms extends JavaObject {
  address: string | null;
  text: string | null;
  data: Int8Array | null;
  /** Only a message that was received has one. */
  receivedAt: number | null;
}

/** The messages and their listener, which are the same in both dialects. */
export function messageClassesOf({ packageName, hidden }: Dialect): Declaration[] {
  const base = { extends: `${hidden}Sms`.replace('jamjar/', '') };
  return [
    javaInterface(`${packageName}/Message`).abstract(
      'String? getAddress()',
      'void setAddress(String? addr)',
      'Date? getTimestamp()',
    ),
    javaInterface(`${packageName}/TextMessage`, { implements: ['Message'] }).abstract(
      'String? getPayloadText()',
      'void setPayloadText(String? data)',
    ),
    javaInterface(`${packageName}/BinaryMessage`, { implements: ['Message'] }).abstract(
      'byte[]? getPayloadData()',
      'void setPayloadData(byte[]? data)',
    ),
    javaInterface(`${packageName}/MessageListener`).abstract('void notifyIncomingMessage(MessageConnection? conn)'),

    javaClass<Sms>(`${hidden}Sms`, { implements: ['Message'] })
      .state({ address: null, text: null, data: null, receivedAt: null })
      .methods({
        'String? getAddress()': (self) => self.address,
        'void setAddress(String? addr)': (self, address) => Object.assign(self, { address }),
        'Date? getTimestamp()': ({ receivedAt }) =>
          receivedAt === null ? null : newObject<JavaDate>('Date', { time: BigInt(Math.trunc(receivedAt)) }),
      }),
    javaClass<Sms>(`${hidden}TextSms`, { ...base, implements: ['TextMessage'] }).methods({
      'String? getPayloadText()': (self) => self.text,
      'void setPayloadText(String? data)': (self, text) => Object.assign(self, { text }),
    }),
    javaClass<Sms>(`${hidden}BinarySms`, { ...base, implements: ['BinaryMessage'] }).methods({
      'byte[]? getPayloadData()': (self) => self.data,
      'void setPayloadData(byte[]? data)': (self, data) => Object.assign(self, { data }),
    }),
  ];
}
