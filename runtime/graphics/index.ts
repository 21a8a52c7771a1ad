/** What the handset's own screens draw with. */
export { drawImage, drawRegion } from './blit.ts';
export { reduceColors } from './color-depth.ts';
export { drawArc, drawRoundRect, fillArc, fillRoundRect } from './curves.ts';
export { decodeImage, ImageError } from './formats/decode-image.ts';
export { drawLine, drawRect } from './lines.ts';
export { Painter } from './painter.ts';
export { drawPolygon, fillPolygon, fillTriangle } from './polygons.ts';
export { regionOf } from './region.ts';
export { createSurface, type Surface, surfaceOf } from './surface.ts';
export { type BitmapFont, type FontStyle, Fonts } from './text/fonts.ts';
