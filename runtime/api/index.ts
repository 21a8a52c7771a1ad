/** Every public class and interface of the library, by its simple name. */
export * from './com/nokia/mid/sound/index.ts';
export * from './com/nokia/mid/ui/index.ts';
export * from './java/index.ts';
export * from './javax/microedition/io/index.ts';
export * from './javax/microedition/lcdui/game/index.ts';
export * from './javax/microedition/lcdui/index.ts';
export * from './javax/microedition/media/index.ts';
export * from './javax/microedition/midlet/index.ts';
export * from './javax/microedition/rms/index.ts';
