export { GraphicsExtension } from './GraphicsExtension.ts';
export { IconCommand } from './IconCommand.ts';
