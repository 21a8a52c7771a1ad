export { GraphicsExtension } from './GraphicsExtension.ts';
