import type { ApiManifest } from '../../jvm/binding/api.ts';
import * as classes from './classes.ts';

export const lg: ApiManifest = {
  id: 'lg',
  title: "LG's classes",
  prefixes: ['mmpp/'],
  classes,
  hiddenBy: 'nokia-ui',
};
