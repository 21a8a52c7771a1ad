import type { ApiManifest } from '../../jvm/binding/api.ts';

/** A part of MIDP that few suites use. */
export const push: ApiManifest = {
  id: 'push',
  title: 'MIDP',
  prefixes: ['javax/microedition/io/PushRegistry'],
  classes: () => import('./classes.ts'),
  isCore: true,
  permissions: ['javax.microedition.io.PushRegistry'],
};
