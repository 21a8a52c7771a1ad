/**
 * The accelerometer is listed twice, as Nokia's phones listed theirs, because games look for one type of data. The
 * first is the one that the specification's Appendix E describes, and gives doubles. The second gives integers.
 */
import { slot } from '../../api/core/context.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { newObject, newString } from '../../jvm/binding/helpers.ts';
import type { JavaObject, Reference } from '../../jvm/objects.ts';
import { MAX_ACCELERATION } from '../../kernel/api-input.ts';
import { checkArgument } from '../cldc/checks.ts';
import { AXES, SAMPLE_MS } from './accelerometer.ts';
import { type MeasurementRange, unitOf } from './units.ts';

export const QUANTITY = 'acceleration';
export const CONTEXT_TYPE = 'user';
export const MAX_BUFFER_SIZE = 256;
export const DATA_TYPE = { double: 1, int: 2, object: 4 };
const EMBEDDED = 1;
const SENSOR_URL =
  /^sensor:([^;?]+)(?:;contextType=(ambient|device|user|vehicle))?(?:;model=([^;?]*))?(?:;location=([^;?]*))?$/;

export interface SensorInfo extends JavaObject {
  model: string;
  channelInfos: ChannelInfo[];
}

export interface ChannelInfo extends JavaObject {
  axis: number;
  dataType: number;
}

const PROPERTIES = new Map<string, () => Reference>([
  ['maxSamplingRate', () => newObject<JavaObject & { value: number }>('Float', { value: 1000 / SAMPLE_MS })],
  ['vendor', () => newString('Jamjar')],
  ['version', () => newString('1.0')],
]);

function newSensor(model: string, dataType: number): SensorInfo {
  const channelInfos = AXES.map((_, axis) => newObject<ChannelInfo>('jamjar/AxisInfo', { axis, dataType }));
  return newObject<SensorInfo>('jamjar/AccelerometerInfo', { model, channelInfos });
}

export const allSensors = slot('sensors.infos', () => [
  newSensor('Accelerometer', DATA_TYPE.double),
  newSensor('IntegerAccelerometer', DATA_TYPE.int),
]);

export function sensorsAt(url: string): SensorInfo[] {
  const parts = SENSOR_URL.exec(url);
  checkArgument(parts !== null, `${url} is not the address of a sensor`);
  const [, quantity, context = CONTEXT_TYPE, model, location] = parts;
  if (quantity !== QUANTITY || context !== CONTEXT_TYPE || location !== undefined) return [];
  return allSensors().filter((sensor) => model === undefined || model === sensor.model);
}

/** Converts hundredths of a metre per second squared to a channel's own scale. */
export function inScaleOf({ dataType }: ChannelInfo, hundredths: number): number {
  return dataType === DATA_TYPE.int ? hundredths : hundredths / 100;
}

const sensorInfo = javaClass<SensorInfo>('jamjar/AccelerometerInfo', { implements: ['SensorInfo'] })
  .state({ model: '', channelInfos: null })
  .methods({
    'ChannelInfo[] getChannelInfos()': (self) => self.channelInfos,
    'int getConnectionType()': () => EMBEDDED,
    'String getContextType()': () => CONTEXT_TYPE,
    'String getDescription()': () => 'An accelerometer with x, y and z axes. It is always on.',
    'int getMaxBufferSize()': () => MAX_BUFFER_SIZE,
    'String getModel()': (self) => self.model,
    'String[] getPropertyNames()': () => [...PROPERTIES.keys()],
    'Object getProperty(String name)': (_, name) => {
      const make = PROPERTIES.get(name);
      checkArgument(make !== undefined, `The sensor has no property ${name}`);
      return make();
    },
    'String getQuantity()': () => QUANTITY,
    'String getUrl()': (self) => `sensor:${QUANTITY};contextType=${CONTEXT_TYPE};model=${self.model}`,
    'boolean isAvailable()': () => true,
    'boolean isAvailabilityPushSupported()': () => false,
    'boolean isConditionPushSupported()': () => false,
  });

const channelInfo = javaClass<ChannelInfo>('jamjar/AxisInfo', { implements: ['ChannelInfo'] })
  .state({ axis: 0, dataType: 0 })
  .methods({
    'float getAccuracy()': () => 0.025,
    'int getDataType()': (self) => self.dataType,
    'MeasurementRange[] getMeasurementRanges()': (self) => {
      const largest = inScaleOf(self, Math.round(100 * MAX_ACCELERATION));
      const range = { smallest: -largest, largest, resolution: inScaleOf(self, 1) };
      return [newObject<MeasurementRange>('javax/microedition/sensor/MeasurementRange', range)];
    },
    'String getName()': (self) => AXES[self.axis],
    'int getScale()': (self) => (self.dataType === DATA_TYPE.int ? -2 : 0),
    'Unit getUnit()': () => unitOf('m/s^2'),
  });

export const sensorInfoClasses = [
  sensorInfo,
  channelInfo,
  javaInterface('javax/microedition/sensor/SensorInfo')
    .constants({
      'int CONN_EMBEDDED': EMBEDDED,
      'int CONN_REMOTE': 2,
      'int CONN_SHORT_RANGE_WIRELESS': 4,
      'int CONN_WIRED': 8,
      'String CONTEXT_TYPE_AMBIENT': 'ambient',
      'String CONTEXT_TYPE_DEVICE': 'device',
      'String CONTEXT_TYPE_USER': 'user',
      'String CONTEXT_TYPE_VEHICLE': 'vehicle',
      'String PROP_IS_CONTROLLABLE': 'controllable',
      'String PROP_IS_REPORTING_ERRORS': 'errorsReported',
      'String PROP_LATITUDE': 'latitude',
      'String PROP_LOCATION': 'location',
      'String PROP_LONGITUDE': 'longitude',
      'String PROP_MAX_RATE': 'maxSamplingRate',
      'String PROP_PERMISSION': 'permission',
      'String PROP_VENDOR': 'vendor',
      'String PROP_VERSION': 'version',
    })
    .abstract(...sensorInfo.fullSignatures.values()),
  javaInterface('javax/microedition/sensor/ChannelInfo')
    .constants({
      'int TYPE_DOUBLE': DATA_TYPE.double,
      'int TYPE_INT': DATA_TYPE.int,
      'int TYPE_OBJECT': DATA_TYPE.object,
    })
    .abstract(...channelInfo.fullSignatures.values()),
];
