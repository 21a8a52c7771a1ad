import type { ApiManifest } from '../../jvm/binding/api.ts';
import * as classes from './classes.ts';

export const samsung: ApiManifest = {
  id: 'samsung',
  title: "Samsung's classes",
  prefixes: ['com/samsung/'],
  classes,
  hiddenBy: 'nokia-ui',
};
