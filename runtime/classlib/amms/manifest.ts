import type { ApiManifest } from '../../jvm/binding/api.ts';

export const amms: ApiManifest = {
  id: 'amms',
  title: 'Advanced media (JSR-234)',
  prefixes: ['javax/microedition/amms/'],
  classes: () => import('./classes.ts'),
};
