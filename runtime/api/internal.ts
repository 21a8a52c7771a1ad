/** The classes that suites never name, but whose instances are part of a suite's state. */

export { GraphicsExtension } from './com/nokia/mid/ui/GraphicsExtension.ts';
export { Handle } from './core/handle.ts';
export * from './javax/microedition/lcdui/internal.ts';
export * from './javax/microedition/media/internal.ts';
export * from './javax/microedition/rms/internal.ts';
