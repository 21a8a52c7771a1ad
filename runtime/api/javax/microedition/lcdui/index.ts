export { Canvas } from './Canvas.ts';
export { Command } from './Command.ts';
export type { CommandListener } from './CommandListener.ts';
export { Display } from './Display.ts';
export { Displayable } from './Displayable.ts';
export { Font } from './Font.ts';
export { Graphics } from './Graphics.ts';
export { Image } from './Image.ts';
export { Ticker } from './Ticker.ts';
