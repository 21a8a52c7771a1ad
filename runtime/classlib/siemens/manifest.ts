import type { ApiManifest } from '../../jvm/binding/api.ts';

export const siemens: ApiManifest = {
  id: 'siemens',
  title: "Siemens's classes",
  prefixes: ['com/siemens/'],
  classes: () => import('./classes.ts'),
  hiddenBy: 'nokia-ui',
};
