import { checkArgument } from '../cldc/checks.ts';
import { sequenceTimeOf } from './animation/animate.ts';
import { sceneClass } from './kinds.ts';
import { rangeSetter } from './members.ts';
import type { Object3D } from './Object3D.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    AnimationController: AnimationController;
  }
}

export interface AnimationController extends Object3D {
  activeStart: number;
  activeEnd: number;
  weight: number;
  speed: number;
  referenceSequenceTime: number;
  referenceWorldTime: number;
}

function setPosition(self: AnimationController, sequenceTime: number, worldTime: number): void {
  self.referenceSequenceTime = sequenceTime;
  self.referenceWorldTime = worldTime;
}

export const animationControllerClass = sceneClass<AnimationController>('AnimationController', { extends: 'Object3D' })
  .state({ activeStart: 0, activeEnd: 0, weight: 1, speed: 1, referenceSequenceTime: 0, referenceWorldTime: 0 })
  .methods({
    'new()': () => {},
    'void setActiveInterval(int start, int end)': (self, start, end) => {
      checkArgument(start <= end, 'The active interval ends before it starts');
      self.activeStart = start;
      self.activeEnd = end;
    },
    'int getActiveIntervalStart()': (self) => self.activeStart,
    'int getActiveIntervalEnd()': (self) => self.activeEnd,
    'void setSpeed(float speed, int worldTime)': (self, speed, worldTime) => {
      setPosition(self, sequenceTimeOf(self, worldTime), worldTime);
      self.speed = speed;
    },
    'float getSpeed()': (self) => self.speed,
    'void setPosition(float sequenceTime, int worldTime)': setPosition,
    'float getPosition(int worldTime)': sequenceTimeOf,
    'int getRefWorldTime()': (self) => self.referenceWorldTime,
    'void setWeight(float weight)': rangeSetter('weight', 0, Infinity),
    'float getWeight()': (self) => self.weight,
  });
