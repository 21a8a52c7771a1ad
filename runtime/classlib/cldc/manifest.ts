import type { ApiManifest } from '../../jvm/binding/api.ts';
import * as classes from './classes.ts';

export const cldc: ApiManifest = {
  id: 'cldc',
  title: 'CLDC',
  prefixes: ['java/io/', 'java/lang/', 'java/lang/NumberFormatException', 'java/util/'],
  classes,
  isCore: true,
};
