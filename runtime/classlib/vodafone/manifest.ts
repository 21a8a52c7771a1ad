import type { ApiManifest } from '../../jvm/binding/api.ts';

export const vodafone: ApiManifest = {
  id: 'vodafone',
  title: "Vodafone's classes",
  prefixes: ['com/vodafone/', 'com/jblend/', 'com/j_phone/'],
  classes: () => import('./classes.ts'),
  hiddenBy: 'nokia-ui',
};
