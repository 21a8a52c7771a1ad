import type { ApiManifest } from '../../jvm/binding/api.ts';

export const motorola: ApiManifest = {
  id: 'motorola',
  title: "Motorola's classes",
  prefixes: ['com/motorola/'],
  classes: () => import('./classes.ts'),
  hiddenBy: 'nokia-ui',
};
