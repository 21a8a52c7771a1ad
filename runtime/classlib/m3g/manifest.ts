import type { ApiManifest } from '../../jvm/binding/api.ts';

/** The Mobile 3D Graphics API, version 1.1. */
export const m3g: ApiManifest = {
  id: 'm3g',
  title: '3D graphics (JSR-184)',
  prefixes: ['javax/microedition/m3g/'],
  classes: () => import('./classes.ts'),
  properties: { 'microedition.m3g.version': '1.1' },
};
