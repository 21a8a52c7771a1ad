/** Fun Lights as on a Motorola that has none: every region is the blank one, which queues each request. */
import { slot } from '../../api/core/context.ts';
import { javaClass, javaException, javaInterface } from '../../jvm/binding/declaration.ts';
import { newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';

const PACKAGE = 'com/motorola/funlight';
const [BLANK, BLACK, WHITE, QUEUED] = [0, 0, 0xffffff, 1];

const blankRegion = slot('motorola.blankRegion', (): JavaObject => newObject('jamjar/BlankRegion'));
const queue = (): number => QUEUED;

export const funLightClasses = [
  javaClass(`${PACKAGE}/FunLight`)
    .constants({ 'int SUCCESS': 0, 'int QUEUED': QUEUED, 'int IGNORED': 2, 'int BLANK': BLANK })
    .constants({ 'int OFF': BLACK, 'int ON': WHITE, 'int BLACK': BLACK, 'int WHITE': WHITE })
    .constants({ 'int RED': 0xff0000, 'int GREEN': 0x00ff00, 'int BLUE': 0x0000ff })
    .constants({ 'int CYAN': 0x00ffff, 'int MAGENTA': 0xff00ff, 'int YELLOW': 0xffff00 })
    .methods({
      'static Region getRegion(int ID)': () => blankRegion(),
      'static Region[]? getRegions()': () => null,
      'static int[]? getRegionsIDs()': () => null,
      'static int getControl()': queue,
      'static void releaseControl()': () => {},
      'static int setColor(int color)': queue,
      'static int setColor(byte red, byte green, byte blue)': queue,
    }),
  javaInterface(`${PACKAGE}/Region`).abstract(
    'int getID()',
    'int getColor()',
    'int getControl()',
    'void releaseControl()',
    'int setColor(int color)',
    'int setColor(byte red, byte green, byte blue)',
    'String toString()',
  ),
  javaClass('jamjar/BlankRegion', { implements: ['Region'] }).methods({
    'int getID()': () => BLANK,
    'int getColor()': () => BLACK,
    'int getControl()': queue,
    'void releaseControl()': () => {},
    'int setColor(int color)': queue,
    'int setColor(byte red, byte green, byte blue)': queue,
    'String toString()': () => 'Blank',
  }),
  javaException(`${PACKAGE}/FunLightException`, 'RuntimeException'),
];
