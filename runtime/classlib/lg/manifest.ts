import type { ApiManifest } from '../../jvm/binding/api.ts';

export const lg: ApiManifest = {
  id: 'lg',
  title: "LG's classes",
  prefixes: ['mmpp/'],
  classes: () => import('./classes.ts'),
  hiddenBy: 'nokia-ui',
};
