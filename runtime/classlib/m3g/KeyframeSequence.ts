import { unit } from '../../graphics/3d/quaternion.ts';
import { checkArgument } from '../cldc/checks.ts';
import { sceneClass } from './kinds.ts';
import { allocate, checkBetween, checkIndex, checkLength, checkOneOf, copyOut, ints, modeSetter } from './members.ts';
import type { Object3D } from './Object3D.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    KeyframeSequence: KeyframeSequence;
  }
}

export const INTERPOLATION = { LINEAR: 176, SLERP: 177, SPLINE: 178, SQUAD: 179, STEP: 180 } as const;
export const REPEAT_MODE = { CONSTANT: 192, LOOP: 193 } as const;

export interface KeyframeSequence extends Object3D {
  times: Int32Array;
  values: Float32Array;
  components: number;
  interpolation: number;
  repeatMode: number;
  /** Zero until it is set. */
  duration: number;
  firstValid: number;
  lastValid: number;
  /** Whether the times and the duration have been found valid since they last changed. */
  isChecked: boolean;
}

function holdsQuaternions(interpolation: number): boolean {
  return interpolation === INTERPOLATION.SLERP || interpolation === INTERPOLATION.SQUAD;
}

export const keyframeSequenceClass = sceneClass<KeyframeSequence>('KeyframeSequence', { extends: 'Object3D' })
  .constants(ints({ ...INTERPOLATION, ...REPEAT_MODE }))
  .state({
    times: null,
    values: null,
    components: 0,
    interpolation: 0,
    repeatMode: REPEAT_MODE.CONSTANT,
    duration: 0,
    firstValid: 0,
    lastValid: 0,
    isChecked: false,
  })
  .methods({
    'new(int numKeyframes, int numComponents, int interpolation)': (self, keyframes, components, interpolation) => {
      checkBetween('number of keyframes', keyframes, 1, Infinity);
      self.components = checkBetween('number of components', components, 1, Infinity);
      self.interpolation = checkOneOf('interpolation', interpolation, Object.values(INTERPOLATION));
      checkArgument(components === 4 || !holdsQuaternions(interpolation), 'A quaternion has four components');
      self.values = allocate(Float32Array, keyframes * components);
      self.times = allocate(Int32Array, keyframes);
      self.lastValid = keyframes - 1;
    },
    'int getComponentCount()': (self) => self.components,
    'int getKeyframeCount()': (self) => self.times.length,
    'int getInterpolationType()': (self) => self.interpolation,
    'void setKeyframe(int index, int time, float[] value)': (self, index, time, value) => {
      const { times, values, components, interpolation } = self;
      checkIndex(index, times.length);
      checkLength(value, components);
      times[index] = checkBetween('time', time, 0, Infinity);
      values.set(holdsQuaternions(interpolation) ? unit(value) : value.subarray(0, components), index * components);
      self.isChecked = false;
    },
    'int getKeyframe(int index, float[]? value)': ({ times, values, components }, index, value) => {
      checkIndex(index, times.length);
      if (value) copyOut(values.subarray(index * components, (index + 1) * components), value);
      return times[index];
    },
    'void setValidRange(int first, int last)': (self, first, last) => {
      checkIndex(last, self.times.length);
      self.firstValid = checkIndex(first, self.times.length);
      self.lastValid = last;
      self.isChecked = false;
    },
    'int getValidRangeFirst()': (self) => self.firstValid,
    'int getValidRangeLast()': (self) => self.lastValid,
    'void setDuration(int duration)': (self, duration) => {
      self.duration = checkBetween('duration', duration, 1, Infinity);
      self.isChecked = false;
    },
    'int getDuration()': (self) => self.duration,
    'void setRepeatMode(int mode)': modeSetter('repeatMode', Object.values(REPEAT_MODE)),
    'int getRepeatMode()': (self) => self.repeatMode,
  });
