export { Font } from './Font.ts';
export { Graphics } from './Graphics.ts';
export { Image } from './Image.ts';
