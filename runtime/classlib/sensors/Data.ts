import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception, newArray, newObject } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkRange } from '../cldc/checks.ts';
import { readAxis } from './accelerometer.ts';
import { type ChannelInfo, DATA_TYPE, inScaleOf } from './SensorInfo.ts';

/** What a suite may ask for besides the values. */
export interface Extras {
  readonly timestamp: boolean;
  readonly uncertainty: boolean;
  readonly validity: boolean;
}

/** One reading of the three axes, in hundredths. */
export interface Sample {
  readonly takenAt: number;
  readonly axes: readonly number[];
}

interface Data extends JavaObject {
  channelInfo: ChannelInfo;
  hundredths: Int32Array;
  timestamps: Float64Array;
  extras: Extras;
}

export function takeSample(): Sample {
  return { takenAt: currentMachine().clock.date, axes: [readAxis(0), readAxis(1), readAxis(2)] };
}

function newDoubles(values: readonly number[]): Float64Array {
  const doubles = currentMachine().allocator.newPrimitiveArray('D', values.length) as Float64Array;
  doubles.set(values);
  return doubles;
}

export function newData(channelInfo: ChannelInfo, samples: readonly Sample[], extras: Extras): JavaObject {
  const hundredths = newArray('int', samples.length);
  hundredths.set(samples.map(({ axes }) => axes[channelInfo.axis]));
  const timestamps = newDoubles(extras.timestamp ? samples.map(({ takenAt }) => takenAt) : []);
  return newObject<Data>('jamjar/AxisData', { channelInfo, hundredths, timestamps, extras });
}

function checkType({ channelInfo }: Data, dataType: number): void {
  if (channelInfo.dataType !== dataType) throw exception('IllegalStateException', 'The data has another type');
}

function checkExtra(self: Data, extra: keyof Extras, index: number): void {
  if (!self.extras[extra]) throw exception('IllegalStateException', `The ${extra} was not requested`);
  checkRange(self.hundredths.length, index, 1);
}

const data = javaClass<Data>('jamjar/AxisData', { implements: ['Data'] })
  .state({ channelInfo: null, hundredths: null, timestamps: null, extras: null })
  .methods({
    'ChannelInfo getChannelInfo()': (self) => self.channelInfo,
    'double[] getDoubleValues()': (self) => {
      checkType(self, DATA_TYPE.double);
      return newDoubles(Array.from(self.hundredths, (value) => inScaleOf(self.channelInfo, value)));
    },
    'int[] getIntValues()': (self) => {
      checkType(self, DATA_TYPE.int);
      return self.hundredths;
    },
    'Object[] getObjectValues()': () => {
      throw exception('IllegalStateException', 'The data has another type');
    },
    'long getTimestamp(int index)': (self, index) => {
      checkExtra(self, 'timestamp', index);
      return BigInt(self.timestamps[index]);
    },
    'float getUncertainty(int index)': (self, index) => {
      checkExtra(self, 'uncertainty', index);
      return 0;
    },
    'boolean isValid(int index)': (self, index) => {
      checkExtra(self, 'validity', index);
      return true;
    },
  });

export const dataClasses = [
  data,
  javaInterface('javax/microedition/sensor/Data').abstract(...data.fullSignatures.values()),
];
