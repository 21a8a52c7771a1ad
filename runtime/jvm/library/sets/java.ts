import type { Declaration } from '../binding/declaration.ts';

export const javaClasses: Declaration[] = [];
