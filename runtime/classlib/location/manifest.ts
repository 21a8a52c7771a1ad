import type { ApiManifest } from '../../jvm/binding/api.ts';

export const location: ApiManifest = {
  id: 'location',
  title: 'Location (JSR-179)',
  prefixes: ['javax/microedition/location/'],
  classes: () => import('./classes.ts'),
  // A suite learns only the place that the user gives it.
  permissions: [
    'Location',
    'ProximityListener',
    'LandmarkStore.read',
    'LandmarkStore.write',
    'LandmarkStore.category',
    'LandmarkStore.management',
  ].map((name) => `javax.microedition.location.${name}`),
  properties: { 'microedition.location.version': '1.0.1' },
};
