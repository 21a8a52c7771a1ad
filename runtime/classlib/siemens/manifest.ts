import type { ApiManifest } from '../../jvm/binding/api.ts';
import * as classes from './classes.ts';

export const siemens: ApiManifest = {
  id: 'siemens',
  title: "Siemens's classes",
  prefixes: ['com/siemens/'],
  classes,
  hiddenBy: 'nokia-ui',
};
