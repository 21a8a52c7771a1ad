import { cancel, post, type QueuedEvent } from '../../api/core/events.ts';
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception, invoke, newArray, newObject } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { pause } from '../../jvm/threads/frames.ts';
import { checkArgument } from '../cldc/checks.ts';
import { countConnection, nextSampleAt, SAMPLE_MS } from './accelerometer.ts';
import { type Channel, checkOpen } from './Channel.ts';
import { type Extras, newData, type Sample, takeSample } from './Data.ts';
import { MAX_BUFFER_SIZE, type SensorInfo, sensorsAt } from './SensorInfo.ts';

const STATE = { opened: 1, listening: 2, closed: 4 };
const NO_EXTRAS: Extras = { timestamp: false, uncertainty: false, validity: false };

interface Connection extends JavaObject {
  sensor: SensorInfo;
  isOpen: boolean;
  channels: Channel[];
  /** The event that takes the data listener's next sample, if there is a listener. */
  nextSample: QueuedEvent | null;
}

/** Samples on their way to the suite. */
interface SampleBuffer {
  readonly connection: Connection;
  readonly capacity: number;
  readonly extras: Extras;
  readonly samples: Sample[];
}

interface Listening {
  readonly buffer: SampleBuffer;
  readonly listener: JavaObject;
  dueAt: number;
  isDataLost: boolean;
}

export function open(address: string): JavaObject {
  const [sensor] = sensorsAt(address);
  if (!sensor) throw exception('ConnectionNotFoundException', 'The handset has no such sensor');
  const connection = newObject<Connection>('jamjar/AccelerometerConnection', { sensor });
  connection.channels = sensor.channelInfos.map((channelInfo) =>
    newObject<Channel>('jamjar/SensorChannel', { connection, channelInfo, watches: [] }),
  );
  countConnection(1);
  return connection;
}

/** The sampling rate is constant, so a period is just another limit on the size. */
function bufferFor(connection: Connection, size: number, periodMs: bigint, extras: Extras): SampleBuffer {
  checkArgument((size > 0 || periodMs > 0n) && size <= MAX_BUFFER_SIZE, `${size} is not a buffer size`);
  const inPeriod = periodMs > 0n ? Math.ceil(Number(periodMs) / SAMPLE_MS) : MAX_BUFFER_SIZE;
  return { connection, capacity: Math.min(size > 0 ? size : MAX_BUFFER_SIZE, inPeriod), extras, samples: [] };
}

/** Adds a sample. If that fills the buffer, it empties it and returns each channel's data. */
function addSample({ connection, capacity, extras, samples }: SampleBuffer): JavaObject[] | null {
  if (samples.push(takeSample()) < capacity) return null;
  const taken = samples.splice(0);
  return connection.sensor.channelInfos.map((channelInfo) => newData(channelInfo, taken, extras));
}

function checkReadable({ isOpen, nextSample }: Connection): void {
  if (!isOpen) throw exception('IOException', 'The connection is closed');
  if (nextSample) throw exception('IllegalStateException', 'The connection has a data listener');
}

function getData(buffer: SampleBuffer): Flow<JavaObject[]> {
  checkReadable(buffer.connection);
  currentMachine().system.blockCaller(nextSampleAt());
  return after(pause(), fill, buffer);
}

const fill = continuation('SensorConnection.fill', (buffer: SampleBuffer): Flow<JavaObject[]> => {
  checkReadable(buffer.connection);
  return addSample(buffer) ?? getData(buffer);
});

function scheduleSample(listening: Listening): void {
  listening.dueAt = nextSampleAt();
  listening.buffer.connection.nextSample = post(sample, listening, listening.dueAt - currentMachine().clock.now);
}

const sample = continuation('SensorConnection.sample', (listening: Listening): Flow<void> => {
  const { buffer, listener, dueAt } = listening;
  const isDataLost = listening.isDataLost || currentMachine().clock.now >= dueAt + SAMPLE_MS;
  scheduleSample(listening);
  const data = addSample(buffer);
  listening.isDataLost = isDataLost && !data;
  if (!data) return;
  return invoke(
    'javax/microedition/sensor/DataListener',
    listener,
    'void dataReceived(SensorConnection, Data[], boolean)',
    buffer.connection,
    data,
    isDataLost,
  );
});

function stopListening(self: Connection): void {
  checkOpen(self);
  cancel(self.nextSample);
  self.nextSample = null;
}

function listen(listener: JavaObject, buffer: SampleBuffer): void {
  stopListening(buffer.connection);
  scheduleSample({ buffer, listener, dueAt: 0, isDataLost: false });
}

const connection = javaClass<Connection>('jamjar/AccelerometerConnection', { implements: ['SensorConnection'] })
  .state({ sensor: null, isOpen: true, channels: null, nextSample: null })
  .methods({
    'Channel getChannel(ChannelInfo channelInfo)': (self, info) => {
      const channel = self.channels.find(({ channelInfo }) => channelInfo === info);
      checkArgument(channel !== undefined, 'The sensor has no such channel');
      return channel;
    },
    'Data[] getData(int bufferSize) throws IOException': (self, size) => getData(bufferFor(self, size, 0n, NO_EXTRAS)),
    'Data[] getData(int bufferSize, long bufferingPeriod, boolean isTimestampIncluded, boolean isUncertaintyIncluded, boolean isValidityIncluded) throws IOException':
      (self, size, period, timestamp, uncertainty, validity) =>
        getData(bufferFor(self, size, period, { timestamp, uncertainty, validity })),
    'int[] getErrorCodes()': () => newArray('int', 0),
    'String getErrorText(int errorCode)': () => {
      throw exception('IllegalArgumentException', 'The sensor reports no errors');
    },
    'SensorInfo getSensorInfo()': (self) => self.sensor,
    'int getState()': (self) => (self.isOpen ? (self.nextSample ? STATE.listening : STATE.opened) : STATE.closed),
    'void removeDataListener()': stopListening,
    'void setDataListener(DataListener listener, int bufferSize)': (self, listener, size) =>
      listen(listener, bufferFor(self, size, 0n, NO_EXTRAS)),
    'void setDataListener(DataListener listener, int bufferSize, long bufferingPeriod, boolean isTimestampIncluded, boolean isUncertaintyIncluded, boolean isValidityIncluded)':
      (self, listener, size, period, timestamp, uncertainty, validity) =>
        listen(listener, bufferFor(self, size, period, { timestamp, uncertainty, validity })),
  });

const connectionInterface = javaInterface('javax/microedition/sensor/SensorConnection', { implements: ['Connection'] })
  .constants({
    'int STATE_OPENED': STATE.opened,
    'int STATE_LISTENING': STATE.listening,
    'int STATE_CLOSED': STATE.closed,
  })
  .abstract(...connection.fullSignatures.values());

export const connectionClasses = [
  connectionInterface,
  connection.methods({
    'void close() throws IOException': (self) => {
      if (!self.isOpen) return;
      stopListening(self);
      self.isOpen = false;
      countConnection(-1);
    },
  }),
  javaInterface('javax/microedition/sensor/DataListener').abstract(
    'void dataReceived(SensorConnection sensor, Data[] data, boolean isDataLost)',
  ),
  javaInterface('javax/microedition/sensor/DataAndErrorListener', { implements: ['DataListener'] }).abstract(
    'void errorReceived(SensorConnection sensor, int errorCode, long timestamp)',
  ),
];
