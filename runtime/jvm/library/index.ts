import type { Declaration } from './binding/declaration.ts';
import { connectionClasses } from './sets/connections.ts';
import { coreClasses } from './sets/core.ts';
import { graphicsClasses } from './sets/graphics.ts';
import { javaClasses } from './sets/java.ts';
import { lcduiClasses } from './sets/lcdui.ts';
import { mediaClasses } from './sets/media.ts';
import { vendorClasses } from './sets/vendors.ts';

/** Every platform class that a Java suite can have. */
export const DECLARATIONS: readonly Declaration[] = [
  ...coreClasses,
  ...javaClasses,
  ...graphicsClasses,
  ...lcduiClasses,
  ...mediaClasses,
  ...connectionClasses,
  ...vendorClasses,
];
