import { platform, slot } from '../../api/core/context.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';

export const systemTimeBase = slot('mmapi.timeBase', (): JavaObject => newObject('jamjar/SystemTimeBase'));

export const timeBaseClasses = [
  javaInterface('javax/microedition/media/TimeBase').abstract('long getTime()'),
  javaClass('jamjar/SystemTimeBase', { implements: ['TimeBase'] }).methods({
    'long getTime()': () => BigInt(Math.round(platform().suite.now() * 1000)),
  }),
];
