import type { Declaration } from '../binding/declaration.ts';

export const graphicsClasses: Declaration[] = [];
