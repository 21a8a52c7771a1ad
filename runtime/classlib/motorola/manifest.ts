import type { ApiManifest } from '../../jvm/binding/api.ts';
import * as classes from './classes.ts';

export const motorola: ApiManifest = {
  id: 'motorola',
  title: "Motorola's classes",
  prefixes: ['com/motorola/'],
  classes,
  hiddenBy: 'nokia-ui',
};
