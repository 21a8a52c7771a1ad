/** `btspp:` connections. */
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { newObject } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { MAX_PACKET_BYTES } from '../../kernel/radio.ts';
import { dataInput, dataOutput, openStream, READ, type StreamOwner, WRITE } from '../midp/io/connection-streams.ts';
import { now, THREAD_NAME, wait, wakeAll } from './air.ts';
import {
  type Channel,
  type Connected,
  canSend,
  checkConnected,
  disconnect,
  sendData,
  take,
  waitToSend,
} from './channels.ts';
import { interruption } from './exceptions.ts';
import { sizeOf } from './hex.ts';
import { accept, type Notifier } from './services.ts';
import { blockingStreamClasses, checkMode } from './streams.ts';

export const SERIAL_NOTIFIER = 'jamjar/SerialNotifier';
/** Many games never flush, so what they write goes by itself after this long. Until then it gathers into one packet. */
const LINGER_MS = 15;

interface SerialPort extends Connected, StreamOwner {
  unsent: string;
  /** When `unsent` goes without a flush. */
  dueAt: number;
  hasSender: boolean;
  blockedReaders: number;
}

export function newSerialPort(channel: Channel, mode: number): JavaObject {
  return newObject<SerialPort>('jamjar/SerialPort', { channel, mode });
}

function available({ channel }: SerialPort): number {
  if (channel.inbox.length === 0 && channel.condition === 'lost') checkConnected(channel);
  return channel.inbox.reduce((size, data) => size + sizeOf(data), 0);
}

function read(serial: SerialPort, limit: number): Flow<string> {
  const { channel } = serial;
  let data = '';
  while (channel.inbox.length > 0 && sizeOf(data) < limit) data += take(channel, limit - sizeOf(data));
  if (data !== '' || channel.condition === 'closed') return data;
  checkConnected(channel);
  serial.blockedReaders++;
  return after(wait(), readAgain, { serial, count: limit });
}

const readAgain = continuation('SerialPort.read', ({ serial, count }: { serial: SerialPort; count: number }) => {
  serial.blockedReaders--;
  if (!serial.input) throw interruption();
  return read(serial, count);
});

function sendNext(serial: SerialPort): void {
  const data = serial.unsent.slice(0, 2 * MAX_PACKET_BYTES);
  serial.unsent = serial.unsent.slice(data.length);
  sendData(serial.channel, data);
}

/** Returns whether everything has gone. */
function sendWhatFits(serial: SerialPort): boolean {
  while (serial.unsent !== '' && serial.channel.condition === 'open' && canSend(serial.channel)) sendNext(serial);
  return serial.unsent === '';
}

const flush = continuation('SerialPort.flush', (serial: SerialPort): Flow<void> => {
  if (sendWhatFits(serial)) return;
  checkConnected(serial.channel);
  return after(waitToSend(serial.channel), flush, serial);
});

/** Runs on a thread of its own, because the event thread may be the one that waits for the reply. */
const sendLater = continuation('SerialPort.sendLater', (serial: SerialPort): Flow<void> => {
  const isDue = now() >= serial.dueAt;
  serial.hasSender = serial.channel.condition === 'open' && !(isDue && sendWhatFits(serial));
  if (serial.hasSender) return after(isDue ? waitToSend(serial.channel) : wait(serial.dueAt), sendLater, serial);
});

function write(serial: SerialPort, data: string): Flow<void> {
  checkConnected(serial.channel);
  if (serial.unsent === '') serial.dueAt = now() + LINGER_MS;
  serial.unsent += data;
  if (sizeOf(serial.unsent) >= MAX_PACKET_BYTES) return flush.run(serial, undefined);
  if (!serial.hasSender) currentMachine().scheduler.spawn(THREAD_NAME, null, sendLater, serial);
  serial.hasSender = true;
}

/** The link lasts until the connection and both of its streams are closed. Closing never blocks. */
function release(serial: SerialPort): void {
  const isDrained = sendWhatFits(serial);
  wakeAll();
  if (serial.isOpen || serial.input || serial.output) return;
  if (!isDrained && serial.channel.condition === 'open') sendNext(serial);
  disconnect(serial.channel);
}

function openInput(self: SerialPort): JavaObject {
  checkMode(self, READ);
  return openStream(self, 'input', 'jamjar/SerialInput');
}

function openOutput(self: SerialPort): JavaObject {
  checkMode(self, WRITE);
  return openStream(self, 'output', 'jamjar/SerialOutput');
}

const accepted = continuation('SerialPort.accepted', (mode: number, channel: Channel) => newSerialPort(channel, mode));

export const serialClasses = [
  javaClass<SerialPort>('jamjar/SerialPort', { extends: 'BluetoothConnection', implements: ['StreamConnection'] })
    .state({ mode: 0, input: null, output: null, unsent: '', dueAt: 0, hasSender: false, blockedReaders: 0 })
    .methods({
      'InputStream openInputStream()': openInput,
      'DataInputStream openDataInputStream()': (self) => dataInput(openInput(self)),
      'OutputStream openOutputStream()': openOutput,
      'DataOutputStream openDataOutputStream()': (self) => dataOutput(openOutput(self)),
      'void close()': (self) => {
        self.isOpen = false;
        // This is how games stop a thread that is blocked in a read.
        if (self.blockedReaders > 0) Object.assign(self, { input: null, output: null });
        release(self);
      },
    }),
  ...blockingStreamClasses<SerialPort>('Serial', {
    read,
    available,
    write,
    flush: (serial) => flush.run(serial, undefined),
    inputClosed: release,
    outputClosed: release,
  }),
  javaClass<Notifier>(SERIAL_NOTIFIER, {
    extends: 'BluetoothNotifier',
    implements: ['StreamConnectionNotifier'],
  }).methods({
    'StreamConnection acceptAndOpen()': (self) => after(accept(self), accepted, self.mode),
  }),
];
