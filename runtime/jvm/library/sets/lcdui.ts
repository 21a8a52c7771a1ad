import type { Declaration } from '../binding/declaration.ts';

export const lcduiClasses: Declaration[] = [];
