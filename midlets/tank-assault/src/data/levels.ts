import { desert } from './desert.ts';
import { glacier } from './glacier.ts';
import type { Level } from './types.ts';
import { valley } from './valley.ts';

/** The pictures and the map of each are in res/levels/, in a folder numbered from 1. */
export const LEVELS: readonly Level[] = [valley, desert, glacier];
