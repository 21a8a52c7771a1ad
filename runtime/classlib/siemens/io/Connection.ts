import { slot } from '../../../api/core/context.ts';
import { post } from '../../../api/core/events.ts';
import { continuation, type Flow } from '../../../api/core/flow.ts';
import { javaClass, javaInterface } from '../../../jvm/binding/declaration.ts';
import { exception, invoke, newArray } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import type { ApiInput } from '../../../kernel/api-input.ts';
import { encode } from '../../../kernel/charsets.ts';
import { portOf } from '../../../kernel/sms.ts';
import { checkArgument } from '../../cldc/checks.ts';
import { openPort, takeMessage } from '../../messaging/inbox.ts';
import { logMessage } from '../../messaging/outbox.ts';

const LISTENER = 'com/siemens/mp/io/ConnectionListener';
const SMS_ADDRESS = /^sms:\/\/\+?\d{1,40}(:\d{1,5})?$/;
const MAX_PORT = 0xffff;

interface Connection extends JavaObject {
  /** In lower case. */
  address: string;
  listener: JavaObject | null;
}

/** The newest connection for each application id, which is the port of its messages. Nothing closes one. */
const byPort = slot('siemens.connections', () => new Map<number, Connection>());

const deliver = continuation(
  'SiemensConnection.deliver',
  ({ connection, data }: { connection: Connection; data: Int8Array }): Flow<void> =>
    connection.listener ? invoke(LISTENER, connection.listener, 'void receiveData(byte[]?)', data) : undefined,
);

function announce(connection: Connection, bytes: ArrayLike<number>): void {
  const data = newArray('byte', bytes.length);
  data.set(bytes);
  post(deliver, { connection, data });
}

function open(self: Connection, address: string): void {
  self.address = address.toLowerCase();
  if (/^(irda|internal):/.test(self.address)) return;
  const port = portOf(address);
  checkArgument(SMS_ADDRESS.test(self.address) && (port ?? 0) <= MAX_PORT, `${address} is not a phone number`);
  if (port === null) return;
  if (!byPort().has(port)) openPort(port);
  byPort().set(port, self);
}

function send(self: Connection, data: Int8Array): void {
  if (self.address.startsWith('irda:')) throw exception('com/siemens/mp/NotAllowedException', 'There is no infrared');
  if (self.address.startsWith('internal:')) announce(self, data);
  else logMessage(self.address, data, portOf(self.address));
}

export function receive(input: ApiInput): void {
  if (input.kind !== 'sms' || input.port === null) return;
  const connection = byPort().get(input.port);
  const payload = connection && takeMessage(input.port)?.sms.payload;
  if (!connection || payload === undefined) return;
  announce(connection, typeof payload === 'string' ? encode(payload, 'ISO-8859-1') : payload);
}

export const siemensConnectionClasses = [
  javaClass<Connection>('com/siemens/mp/io/Connection')
    .state({ address: '', listener: null })
    .methods({
      'new(String connectTo)': open,
      'void send(byte[] data) throws NotAllowedException': send,
      'void setListener(ConnectionListener? listener)': (self, listener) => Object.assign(self, { listener }),
      'ConnectionListener? getListener()': (self) => self.listener,
    }),
  javaInterface(LISTENER).abstract('void receiveData(byte[]? data)'),
];
