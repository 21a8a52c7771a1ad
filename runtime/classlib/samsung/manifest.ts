import type { ApiManifest } from '../../jvm/binding/api.ts';

export const samsung: ApiManifest = {
  id: 'samsung',
  title: "Samsung's classes",
  prefixes: ['com/samsung/'],
  classes: () => import('./classes.ts'),
  hiddenBy: 'nokia-ui',
};
